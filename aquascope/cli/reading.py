"""A file read for a command: what it leaves open is asked in a terminal, and is otherwise an error naming the flag."""

import sys
from pathlib import Path

from aquascope.cli.reader_flags import Flags
from aquascope.core.records import Upload, Variable
from aquascope.tables import NO_CHOICES, Choices, Question, Reading, UnsettledError, file_content, read


def choices_from(flags: Flags) -> Choices:
    given: dict[str, object] = {key: value for key, value in flags.items() if value is not None}
    for key in given.keys() & {"variable", "date_order", "decimal", "repeats"}:
        given[key] = str(given[key]).lower()
    if missing := flags.get("missing"):
        given["missing"] = [code.strip() for code in missing.split(",")]
    return NO_CHOICES.given(**given)


def read_data(path: Path, flags: Flags, expects: Variable | None = None, *, ask: bool = True) -> Upload:
    """Pass `ask=False` under `--yes`. The path `-` is standard input."""
    return settled_reading(path, flags, expects, ask=ask).require()


def settled_reading(path: Path, flags: Flags, expects: Variable | None = None, *, ask: bool = True) -> Reading:
    piped = str(path) == "-"
    name, content = "standard input" if piped else path.name, file_content(path)
    choices = choices_from(flags)
    while questions := (reading := read(name, content, choices, expects)).account.questions:
        if piped or not (ask and sys.stdin.isatty() and sys.stdout.isatty()):
            raise UnsettledError(questions[0])
        choices = choices.given(**{questions[0].key: _ask(questions[0])})
    return reading


def _ask(question: Question) -> str:
    # prompt_toolkit is slow to import.
    import questionary  # noqa: PLC0415

    options = [questionary.Choice(option.label, option.value) for option in question.options]
    return str(questionary.select(question.text, options).unsafe_ask())
