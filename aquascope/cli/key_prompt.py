"""The terminal's offer of a model. A key is used only after its owner has said yes, and to which provider."""

import typer

from aquascope.ai_engine.providers import PROVIDERS, Model, connect
from aquascope.ai_engine.providers.catalogue import ModelProvider, suggested_by
from aquascope.ai_engine.providers.keys import held_key, keys_file, remember
from aquascope.cli.prompting import Prompter
from aquascope.cli.screen import Screen
from aquascope.core.errors import InputError
from aquascope.core.words import fold
from aquascope.locks.menus import Choice, Menu, options

NO_MODEL = "Go on with no model"
PASTE = "Paste a key"
GET_ONE = "Get a free Groq key"
_KEYED = [each for each in PROVIDERS.values() if each.variable]
_CHECK = Menu("map", "Paris", (Choice("place", "Which place is meant?", options("p", ["Paris"])),)).prompt()


def ask_for_model(ask: Prompter, screen: Screen, max_usd: float | None) -> Model | None:
    held = {f"Use the {each.name} key in {found[1]}": (each, found[0]) for each in _KEYED if (found := held_key(each))}
    why = "The study is complete without one. With a key, the brief and the results are sent to its provider."
    while True:
        choice = _chosen(ask, "Use a model?", why, [NO_MODEL, *held, PASTE, GET_ONE])
        if choice in (NO_MODEL, None):
            return None
        if choice == GET_ONE:
            screen.path("Make one at ", "https://console.groq.com/keys")
        provider, key = held.get(choice or "") or _pasted(ask, screen)
        if provider and (model := _checked(provider, key, max_usd, screen)):
            if choice not in held and typer.confirm(f"Remember it in {keys_file()}?", err=screen.json):
                remember(provider, key)
            return model


def _chosen(ask: Prompter, question: str, why: str, labels: list[str]) -> str | None:
    """The one label that starts with the answer. Anything else, which might be a key, is dropped unseen."""
    words = fold(ask.choose(question, why, labels, own=""))
    fitting = [label for label in labels if words and fold(label).startswith(words)]
    return fitting[0] if len(fitting) == 1 else None


def _pasted(ask: Prompter, screen: Screen) -> tuple[ModelProvider | None, str]:
    key = str(typer.prompt("The key (hidden)", "", show_default=False, hide_input=True, err=screen.json)).strip()
    if not key:
        return None, ""
    if (guess := suggested_by(key)) and typer.confirm(f"Send it to {guess.name}?", err=screen.json):
        return guess, key
    providers = {each.name: each for each in _KEYED}
    return providers.get(_chosen(ask, "Whose key is it?", "", ["None of these", *providers]) or ""), key


def _checked(provider: ModelProvider, key: str, max_usd: float | None, screen: Screen) -> Model | None:
    try:
        model = connect(provider.id, api_key=key, max_usd=max_usd)
    except InputError as error:
        screen.say(str(error), "red")
        return None
    assert model
    if (reply := model.answer(_CHECK)).text is None:
        screen.say(f"{reply.silence}.", "red")
        return None
    screen.say(f"Using {model.name}, for at most ${model.max_usd:g}.")
    return model
