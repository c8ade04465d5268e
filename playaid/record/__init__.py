"""What is saved of a chase: its log and its story, and the versions of their format."""
