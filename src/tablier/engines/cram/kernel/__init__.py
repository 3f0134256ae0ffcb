"""The compiled half of the solver. Importing `search` loads Numba, then compiles or reads the disk cache."""
