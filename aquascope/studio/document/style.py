"""Whose document it is: the organisation, project, names and logo that `--style` sets."""

from pathlib import Path

import msgspec
import yaml

from aquascope.core.errors import InputError
from aquascope.core.value import Value

MOST_CHARACTERS = 120
MOST_BYTES = 20_000

_SPELLINGS = {"organization": "organisation", "author": "prepared_by", "document_number": "reference"}


class Style(Value, frozen=True, omit_defaults=True):
    """A name here says who is to sign; only the Desk signs. `logo` is a PNG."""

    organisation: str = ""
    project: str = ""
    client: str = ""
    reference: str = ""
    prepared_by: str = ""
    checked_by: str = ""
    approved_by: str = ""
    logo: bytes | None = None


def read_style(file: Path) -> tuple[Style, Path | None]:
    """The style without its logo, and the logo's file, which is named relative to this one."""
    try:
        if file.stat().st_size > MOST_BYTES:
            raise InputError(f"{file} is too long to be a style file.")
        # Every value is read as text, so that the reference 0042 keeps its zeros.
        written = yaml.load(file.read_bytes(), yaml.BaseLoader) or {}
    except OSError as error:
        raise InputError(f"Could not read {file}: {error.strerror}.") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{file} is not valid YAML: {' '.join(str(error).split())}") from error
    if not isinstance(written, dict):
        raise InputError(f"{file} should hold lines such as “organisation: Avon Water”.")
    settings = {}
    for key, value in written.items():
        name = key.lower().replace(" ", "_").replace("-", "_")
        name = _SPELLINGS.get(name, name)
        if name not in Style.__struct_fields__:
            raise InputError(f"{file} sets {key!r}, and a style has only {', '.join(Style.__struct_fields__)}.")
        if not isinstance(value, str) or (name != "logo" and len(value) > MOST_CHARACTERS):
            raise InputError(f"{key} in {file} should be one line of at most {MOST_CHARACTERS} characters.")
        settings[name] = value.strip()
    logo = settings.pop("logo", "")
    return msgspec.convert(settings, Style), file.parent / logo if logo else None
