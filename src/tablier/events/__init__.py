"""Club nights: players paired into rooms, round after round, and their standings."""
