"""Review my model results: the checks of a run, as findings, pins, a note and GeoJSON."""
