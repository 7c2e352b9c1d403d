"""`twenty48 bench`: `command` reads the options, `pool` has `worker`s play the games, and `report` prints."""
