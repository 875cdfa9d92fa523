"""Reanalysis, modelled rivers and climate models, for any point. Each series is a station, labelled as modelled."""
