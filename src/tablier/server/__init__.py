"""The HTTP edge: parse, limit, call, answer."""
