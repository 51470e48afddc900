"""The game on the screen: its view, and what a press does to it."""
