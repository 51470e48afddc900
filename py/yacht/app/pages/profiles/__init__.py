"""The people who play on one device. The page keeps a space in storage for each."""
