"""The words and small shapes that the whole app uses. Nothing here reads storage."""
