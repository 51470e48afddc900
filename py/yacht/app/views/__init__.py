"""What the page gets back: typed data, ready to draw."""
