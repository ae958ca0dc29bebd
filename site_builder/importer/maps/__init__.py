"""Turns a list of links, and perhaps one of places, into a map."""
