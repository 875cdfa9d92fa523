"""The commands about the public services."""

import typer

app = typer.Typer()
