"""The commands that plan, run and replay a study."""

import typer

app = typer.Typer()
