"""What several pages share. A service knows no page."""
