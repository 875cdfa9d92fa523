"""What a playbook must know before it plans: the checklist, and how a value is read into it."""

import math
import re
from calendar import month_name
from typing import Literal

from msgspec import field

from aquascope.core.errors import InputError
from aquascope.core.numbers import exact, percent, setting
from aquascope.core.unit_system import change_in
from aquascope.core.value import Value
from aquascope.core.words import fold, listed
from aquascope.explore.tool import Scalar
from aquascope.playbooks.conditions import Condition
from aquascope.study.plan import Intake, Setting

Reads = Literal[
    "return_period", "last_years", "since_year", "excluded_years", "month", "change", "exceedance", "low_flow_days"
]

MOST_ITEMS = 200

_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class IntakeField(Value, frozen=True):
    """A field with a question in `ask` is on the checklist wherever `when` holds. The others take their defaults.

    `unset` words the choice of no value, such as "the whole record". `aliases` are other names that it can be given
    under, each with its unit. `words`, `reads`, `cues` and `implies` say how it is read from a user's words.
    """

    name: str
    label: str
    type: Literal["int", "float", "str", "bool", "choice", "list"]
    default: Setting = None
    required: bool = False
    options: tuple[Setting, ...] = ()
    unset: str = ""
    unit: str = ""
    above: float = -math.inf
    at_most: float = math.inf
    aliases: dict[str, str] = field(default_factory=dict)
    ask: str = ""
    why: str = ""
    when: tuple[Condition, ...] = ()
    words: dict[str, tuple[str, ...]] = field(default_factory=dict)
    reads: Reads | None = None
    cues: tuple[str, ...] = ()
    implies: Intake = field(default_factory=dict)

    @property
    def has_default(self) -> bool:
        return self.default is not None or bool(self.unset)

    @property
    def held_in(self) -> str:
        """The unit, without the mark of a difference."""
        return self.unit.removeprefix(change_in(""))

    def coerce(self, given: object) -> Setting:
        """The value in the field's own type. It may come as text, and a list as text with commas."""
        if given is None or (self.unset and fold(str(given)) == fold(self.unset)):
            return None
        if self.type == "choice":
            return self._choice(given)
        if self.type == "bool":
            if fold(str(given)) not in _TRUTH:
                raise InputError(f"{self.name} is true or false; got {given!r}.")
            return _TRUTH[fold(str(given))]
        if self.type == "str":
            return " ".join(str(given).split())
        if self.type != "list":
            return self._number(given, whole=self.type == "int")
        items = given if isinstance(given, list | tuple) else re.findall(r"[^\s,;\[\]]+", str(given))
        if len(items) > MOST_ITEMS:
            raise InputError(f"{self.name} takes at most {MOST_ITEMS} values.")
        return [self._item(item) for item in items]

    def in_words(self, value: Setting) -> str:
        if isinstance(value, list):
            return listed([self.in_words(item) for item in value]) if value else "none"
        if value is None:
            return self.unset or "none"
        if isinstance(value, bool | str):
            return value if isinstance(value, str) else "yes" if value else "no"
        if self.reads in ("month", "excluded_years", "since_year"):
            return month_name[int(value)] if self.reads == "month" else str(value)
        if self.unit in ("", "years", "months", "days"):
            return f"{exact(value)} {self.unit.removesuffix('s') if value == 1 else self.unit}".rstrip()
        return (
            percent(value)
            if self.unit == "share"
            else setting(value, change_in(self.held_in) if self.reads == "change" else self.unit)
        )

    def _choice(self, given: object) -> Setting:
        for option in self.options:
            if fold(str(option)) == fold(str(given)):
                return option
        raise InputError(f"{self.name} is one of {', '.join(map(str, self.options))}; got {given!r}.")

    def _item(self, given: object) -> Scalar:
        textual = isinstance(self.default, list) and any(isinstance(item, str) for item in self.default)
        if textual:
            return str(given)
        value = self._number(given, whole=self.reads in ("month", "excluded_years"))
        return int(value) if value == int(value) else value

    def _number(self, given: object, whole: bool) -> float:
        try:
            value = float(str(given))
        except ValueError:
            value = math.nan
        above, at_most = (0, 12) if self.reads == "month" else (self.above, self.at_most)
        if not (math.isfinite(value) and above < value <= at_most) or (whole and value != int(value)):
            limits = [f"above {exact(above)}"] * (above > -math.inf) + [f"up to {exact(at_most)}"] * (
                at_most < math.inf
            )
            unit = f" of {self.held_in}" * (self.unit not in ("", "share"))
            kind = f"a {'whole ' * whole}number{unit} {' and '.join(limits)}".rstrip()
            raise InputError(f"The {self.label} must be {kind}; got {given}.")
        return int(value) if whole else value
