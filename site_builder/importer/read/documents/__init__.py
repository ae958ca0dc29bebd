"""Reads a PDF, a Word file, a web page or plain text into one kind of document.

Each format's libraries are imported only when a file needs them.
"""
