"""Turns a procedure's file into the record that its calculator runs, and the words for its page."""
