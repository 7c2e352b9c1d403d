"""What PyScript runs once Python is up."""

from twenty48_web.ui.main import start

start()
