"""Rollouts: judging a decision by playing many games from it."""
