"""What stands around every screen: the address, boxes, notices, the language and background work."""
