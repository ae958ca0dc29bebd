"""Turns a game's Markdown into its pages."""
