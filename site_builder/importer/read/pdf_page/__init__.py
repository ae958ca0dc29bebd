"""What a page of a PDF holds and shows. Nothing here guesses at layout, so the check builds on it too."""
