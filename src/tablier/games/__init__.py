"""Pure rules: immutable states, with no I/O, clock or randomness."""
