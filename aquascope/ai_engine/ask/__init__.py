"""Ask: a question about a gauge or a place, read by rules and answered with facts. A model may only pick a reading."""
