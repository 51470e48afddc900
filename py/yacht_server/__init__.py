"""The `yacht` command: the built site, served on this computer alone."""
