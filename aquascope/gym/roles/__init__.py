"""A bench for the roles that read a user's words: how often each is on the point, with a model and without.

A role is two files here. `ROLE.tsv` holds its model-labelled requests, and `ROLE.py` has
`trial(request, pack) -> Trial`. Requests in the set `untuned` are never used to change the rules, so the bench
reports their rate and never which of them failed.
"""
