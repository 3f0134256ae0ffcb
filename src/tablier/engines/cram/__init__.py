"""The Cram opponent and its exact solver."""
