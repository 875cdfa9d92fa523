"""Prints the table of docs/performance.md. Name benchmarks to run only those: python -m benchmarks study"""

import sys

from playwright.sync_api import sync_playwright

from benchmarks import (
    agencies,
    ask,
    bundle,
    first_numbers,
    living_map,
    model_review,
    my_data,
    playbooks,
    search,
    solve,
    study,
    what_if,
)
from benchmarks.site import serve_site

BENCHMARKS = {
    "agencies": agencies.measure,
    "ask": ask.measure,
    "first_numbers": first_numbers.measure,
    "living_map": living_map.measure,
    "model_review": model_review.measure,
    "my_data": my_data.measure,
    "solve": solve.measure,
    "playbooks": playbooks.measure,
    "search": search.measure,
    "study": study.measure,
    "what_if": what_if.measure,
    "bundle": bundle.measure,
}

with sync_playwright() as playwright, serve_site() as site:
    print("| What | Measured | Target |\n| --- | --- | --- |")
    for name in sys.argv[1:] or BENCHMARKS:
        for row in BENCHMARKS[name](playwright, site):
            print(f"| {' | '.join(row)} |", flush=True)
