"""Sending a game to a friend, and comparing it with theirs."""
