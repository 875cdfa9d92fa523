"""The commands that show how words are read, and run nothing."""

from typing import Annotated

import typer

from aquascope.cli.model_flags import ModelFlags, with_model_flags
from aquascope.cli.units import Units

app, read = typer.Typer(), typer.Typer(no_args_is_help=True, rich_markup_mode=None)
app.add_typer(read, name="read", help="Show how words are read by What if or by Ask the map.")

Words = Annotated[list[str], typer.Argument(help="The words, in quotes.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the reading as JSON, in SI units.")]
Offline = Annotated[bool, typer.Option("--offline", help="Keep to the pack and the cache.")]
# So that "-20% rain" and "-33.9, 151.2" are words.
_SIGNED = {"ignore_unknown_options": True}


@read.command(context_settings=_SIGNED)
@with_model_flags
def whatif(
    words: Words,
    models: ModelFlags,
    lat: Annotated[float, typer.Option(min=-90, max=90, help="Decides the months of a season.")] = 45,
    as_json: AsJson = False,
    offline: Offline = False,
    _units: Units = None,
) -> None:
    """Read a scenario, such as: 20 % less rain and 2 °C warmer."""
    from aquascope.cli import read_words

    read_words.what_if(words, lat, models.connect(offline), as_json=as_json)


@read.command("map", context_settings=_SIGNED)
@with_model_flags
def ask_map(
    words: Words, models: ModelFlags, as_json: AsJson = False, offline: Offline = False, _units: Units = None
) -> None:
    """Read a map request, such as: river status in France in August 2022."""
    from aquascope.cli import read_words

    read_words.map_request(words, models.connect(offline), as_json=as_json, offline=offline)
