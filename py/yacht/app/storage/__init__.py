"""Games and settings as the browser stores them, and the files that they are exported to."""
