"""What PyScript runs once Python is up."""

from twenty48_web.app.main import start

start()
