"""The code that runs in the page. Importing it touches nothing of the browser."""
