"""Turns YAML text into checked shapes that know their lines."""
