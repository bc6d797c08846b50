"""Table Assistant: bookkeeping for five Marvel board game expansions."""
