"""Turns one page's text into its tokens. Nothing here knows the rest of the game."""
