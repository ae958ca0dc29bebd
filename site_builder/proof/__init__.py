"""Keeps the doubts of each import, and shows them to the author beside the source. None of it is built."""
