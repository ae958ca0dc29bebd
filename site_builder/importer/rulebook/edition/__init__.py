"""Brings a new edition into a book that its author has edited."""
