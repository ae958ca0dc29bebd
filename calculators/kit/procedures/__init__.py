"""Runs procedures, and words their answers."""
