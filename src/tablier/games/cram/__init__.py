"""The rules of Cram: players lay dominoes in turn, and the last one wins."""
