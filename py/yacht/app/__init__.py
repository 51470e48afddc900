"""What the page asks of the engine. Private: only the stored formats and the links are public."""
