"""Measuring a bot: loading it, playing its games in other processes, and summing them up."""
