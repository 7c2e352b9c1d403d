"""The browser front end: pure views, the code that runs in the page, and the site build."""
