"""A run of puzzles, harder each time, until the third wrong answer."""
