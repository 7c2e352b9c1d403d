"""Services that a screen is handed: the router, dialogs, toasts, tasks, sharing and the adviser."""
