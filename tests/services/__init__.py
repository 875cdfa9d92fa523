"""Imitations of the public services on loopback. Their data are made up, or come from the pack.

A module here adds a service with `@route(KEY, PATTERN)`. The `services` fixture points AquaScope at them all.
"""
