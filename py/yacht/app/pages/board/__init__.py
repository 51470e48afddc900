"""One position to try, away from any game. The review and practice share it."""
