"""Pure functions from records and inputs to typed events and chances. No words, forms or URLs."""
