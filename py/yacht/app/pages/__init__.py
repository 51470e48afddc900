"""What each screen asks for and shows. No page imports another."""
