"""What games leave behind: the ledger, bests, ladders, replays and achievements."""
