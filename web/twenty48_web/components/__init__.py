"""Views that several features share. Each style sheet lies beside its view."""
