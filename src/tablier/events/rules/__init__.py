"""What a night is, and how it changes. No I/O, clock or randomness."""
