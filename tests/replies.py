"""Anything that a model might say to a menu. Its own words carry a §, which no sentence of ours has."""

import json

from hypothesis import strategies as st


def any_reply(*names, prefix):
    words = st.text(max_size=30).map("§{}".format)
    ids = st.integers(0, 6).map(lambda place: f"{prefix}{place}") | st.just("none")
    picks = st.fixed_dictionaries(dict.fromkeys(names, ids))
    mangled = st.dictionaries(st.sampled_from(names) | words, ids | words | st.floats() | st.lists(ids), max_size=3)
    return st.none() | words | (picks | mangled).map(json.dumps)
