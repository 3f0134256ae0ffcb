"""What can be taken away from a night: its tables as CSV, and its games."""
