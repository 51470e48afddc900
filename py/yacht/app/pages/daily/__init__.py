"""The daily game's calendar and ending."""
