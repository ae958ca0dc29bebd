"""Reads each format plainly, with none of the importer's code for paragraphs, lists, tables or Markdown."""
