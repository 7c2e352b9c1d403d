"""The full-screen game: `keyboard` → `controller` → `scene` → `layout` → `screen`, in the loop of `play`."""
