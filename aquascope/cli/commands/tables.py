"""The command that reads a user's file."""

import typer

app = typer.Typer()
