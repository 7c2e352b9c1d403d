"""The bot lab. It is downloaded when it is first opened, with the editor and the sandbox in js/."""
