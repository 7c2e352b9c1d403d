def choose(cells, legal):
    """Keep the big tiles in the bottom left corner, and go up only when nothing else moves."""
    for move in "LDRU":
        if move in legal:
            return move
