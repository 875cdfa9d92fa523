"""Requests about the user's own tables."""
