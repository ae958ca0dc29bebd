"""Turns a table's YAML into its model."""
