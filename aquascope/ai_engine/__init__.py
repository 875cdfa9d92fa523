"""The Solve team: a problem at a place, planned first and checked at every step."""
