"""What PyScript runs once Python is up."""

from twenty48_web.ui.page import start

start()
