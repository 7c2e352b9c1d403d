"""The one error that building and serving raise."""


class SiteError(Exception):
    """Its message is one line that names the cause and says what to do."""
