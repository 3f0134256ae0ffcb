"""Who plays whom. It knows players only by their numbers. docs/club-api.md says what it guarantees."""
