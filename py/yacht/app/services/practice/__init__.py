"""What practice and the run share: a puzzle on the board, and what both store."""
