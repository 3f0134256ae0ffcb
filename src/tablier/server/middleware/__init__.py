"""What applies to every request: headers, limits and metrics."""
