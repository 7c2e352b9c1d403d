"""What the page leaves for the boot script, so that the next start shows the right thing at once."""

from twenty48.games.slots import board_slot
from twenty48.play.links import fragment_for
from twenty48.progress.settings import Settings
from twenty48.rules.rulesets import BOARDS
from twenty48_web.ui import browser
from twenty48_web.ui.storage import PICTURES, WebStore
from twenty48_web.views.tree import Tree

_ALWAYS_KEPT = frozenset(["", *(fragment_for(board_slot(board)) for board in BOARDS)])


def apply_look(store: WebStore, settings: Settings) -> None:
    """Dress the page in the player's theme, now and from the first paint of the next start."""
    root = browser.document.documentElement
    attributes = {"data-scheme": settings.scheme, "data-look": settings.look, "data-speed": settings.speed}
    for name, value in attributes.items():
        if root.getAttribute(name) != value:
            root.setAttribute(name, value)
    colour = browser.window.getComputedStyle(root).getPropertyValue("--page")
    browser.document.querySelector("meta[name=theme-color]").content = colour
    store.note(
        "look", {"language": settings.language or None, "attributes": attributes, "themeColor": colour}
    )


def keep_pictures(store: WebStore, language: str, trees: dict[str, Tree]) -> None:
    """`trees` are screens by fragment. Of daily and linked games only the latest keeps a picture."""
    if not _ALWAYS_KEPT.issuperset(trees):
        store.drop_notes(PICTURES, but=_ALWAYS_KEPT.union(trees))
    for fragment, tree in trees.items():
        store.note(PICTURES + fragment, {"stamp": browser.boot.stamp, "language": language, "tree": tree})


def forget_pictures(store: WebStore) -> None:
    store.drop_notes(PICTURES)
