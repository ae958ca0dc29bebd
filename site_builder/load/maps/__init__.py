"""Checks a map, and works out where its places and their names are drawn."""
