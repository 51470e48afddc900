"""House rules in the app: choosing them, saying what differs, and solving their coach."""
