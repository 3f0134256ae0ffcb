"""Each route reads a request, calls the referee, an engine or a room, and writes the answer."""
