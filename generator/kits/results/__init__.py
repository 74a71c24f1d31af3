"""What was played, read from a spreadsheet and set beside the simulation."""
