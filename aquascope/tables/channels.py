"""Which columns hold values, of what variable, and in what unit."""

import re
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.records import VARIABLES, Variable
from aquascope.core.words import listed
from aquascope.tables.amounts import form
from aquascope.tables.headings import Heading, heading
from aquascope.tables.inquiry import Inquiry, place_of
from aquascope.tables.layouts import code_meaning, is_unused
from aquascope.tables.outline import kind, mostly
from aquascope.tables.reading import Finding
from aquascope.tables.table import Column, Mask, NoTableError, Table
from aquascope.tables.units import NO_UNIT, Written, fitted, stated_units, unit_spelled, units_in, usual_units
from aquascope.tables.vocabulary import meanings, variables

_LEADING: tuple[Variable, ...] = (
    "discharge",
    "annual_peak",
    "groundwater_depth",
    "groundwater_level",
    "stage",
    "precipitation",
)
_WELL: tuple[Variable, ...] = ("groundwater_level", "groundwater_depth")
_MOST_PARAMETERS = 500


@dataclass(frozen=True)
class Channel:
    """A column of values or, in a long table, the `rows` of it that hold one parameter."""

    name: str
    column: Column
    said: Heading
    flags: Column | None = None
    units: Column | None = None
    rows: Mask | None = None
    variable: Variable | None = None
    unit: Written | None = None


def candidates(table: Table, timing: list[Column]) -> list[Channel]:
    """Every column of numbers that is not a label."""
    columns = [column for column in table.columns if not is_unused(column) and not any(column is own for own in timing)]
    roles = [heading(column.said).role for column in columns]
    found, group = [], ""
    for place, column in enumerate(columns):
        said, cells = heading(column.said), column.probe(200)
        if said.role == "" or (said.role == "value" and not said.variable):
            # A merged cell is written only over the first of its columns.
            group = column.group or (group if said.statistic else "")
            said = own if (own := heading(f"{group} {column.said}")).variable else said
        numeric = mostly(cells, "N") or (said.role == "value" and any(kind(cell) == "N" for cell in cells))
        if not table.headed and len(columns) > 1 and len(set(cells)) == 1 < len(cells) and place == 0:
            continue  # A station's number.
        if (numeric and said.role in ("", "value", "other", "site")) or (
            said.variable and all(kind(cell) == " " for cell in cells)
        ):
            if said.role == "site":
                if len(set(cells)) == 1:
                    continue
                said = said._replace(role="")
            beside: dict[str, Column] = {}
            for role, other in islice(zip(roles, columns, strict=True), place + 1, place + 7):
                if role == "value" and mostly(other.probe(), "N") and not heading(other.said).statistic:
                    break
                if role in ("flag", "unit") or (not table.headed and mostly(other.probe(), "T")):
                    beside.setdefault(role or "flag", other)
            if roles.count("unit") == 1 and (roles.count("value") <= 1 or not said.variable):
                beside["unit"] = columns[roles.index("unit")]
            found.append(
                Channel(column.heading, column, said, beside.get("flag"), beside.get("unit"), variable=said.variable)
            )
    keys = [column for column, role in zip(columns, roles, strict=True) if role == "parameter"]
    plain = [channel for channel in found if channel.said.role == "value" and not channel.variable] or found[
        : len(found) == 1
    ]
    if keys and plain and not plain[0].variable:
        return [*_by_parameter(table, plain[0], keys[:2]), *(channel for channel in found if channel.variable)]
    return found


def _by_parameter(table: Table, channel: Channel, keys: list[Column]) -> list[Channel]:
    names, which = [""], np.zeros(len(table), np.intp)
    for key in keys:
        labels, own = key.labels()
        if len(names) * len(labels) > _MOST_PARAMETERS:
            raise InputError(f"The column {key.heading} names more than {_MOST_PARAMETERS} parameters.")
        names, which = [f"{name} {label}".strip() for name in names for label in labels], which * len(labels) + own
    found: list[Channel] = []
    for place in np.flatnonzero(np.bincount(which)).tolist():
        rows = which == place
        if any(kind(cell) == "N" for cell in channel.column.take(rows).probe(200)):
            name = code_meaning(table, names[place])
            said = heading(name)
            if any(own.name == name for own in found):
                name = names[place]
            said = said._replace(role="value", units=said.units or channel.said.units)
            found.append(replace(channel, name=name or channel.name, said=said, rows=rows, variable=said.variable))
    return found


def chosen(table: Table, found: list[Channel], inquiry: Inquiry, *, yearly: bool) -> list[Channel]:
    """The channels to read, the main one first, each with its variable and unit."""
    choices = inquiry.choices
    names = [channel.name for channel in found]
    labels = [
        name if names.count(name) == 1 else str(_number(table, own)) for name, own in zip(names, found, strict=True)
    ]
    if choices.column:
        picked = [
            _picked(table, found, name)
            for name in ([choices.column] if choices.column in names else choices.column.split(","))
        ]
    elif not found:
        raise NoTableError(
            f"None of its columns holds values: it has {', '.join(column.heading for column in table.columns[:12])}."
        )
    else:
        picked = _recognised(found, inquiry, yearly)
    if len(found) > 1 or not picked:
        examples = {
            label: f"{own.name} ({', '.join(own.column.probe(3)) or 'empty'})"
            for label, own in zip(labels, found, strict=True)
        }
        main = next((label for label, own in zip(labels, found, strict=True) if picked and own is picked[0]), None)
        inquiry.settle("column", "Which column holds the values?", examples, choices.column or main)
    if choices.variable and picked[0].variable != choices.variable:
        picked = [
            replace(picked[0], variable=choices.variable),
            *(own for own in picked[1:] if own.variable != choices.variable),
        ]
    if picked[0].variable == "groundwater_depth" and all(own.variable != "groundwater_level" for own in picked):
        picked = [replace(own, variable="groundwater_level") if own.variable == "stage" else own for own in picked]
    settled = [_settled(table, picked[0], inquiry, main=True)]
    in_water = settled[0].variable in ("stage", *_WELL) and len(picked) == 2
    for channel in picked[1:]:
        # A level logger's thermometer is under water with it.
        if in_water and channel.variable == "temperature_mean" and "air" not in meanings(channel.name):
            channel = replace(channel, variable="water_temperature")
        own = _settled(table, channel, inquiry, main=False)
        if own.unit:
            settled.append(own)
        elif own.variable:
            usual = ", ".join(usual_units(own.variable)[:3])
            inquiry.find(
                Finding(
                    "unread",
                    f"{own.name} was left out, because the file does not give its unit. Add one ({usual}) to its "
                    "heading or to --unit.",
                )
            )
    if unread := [
        own.name for own in found if not any(own.name == one.name and own.column is one.column for one in picked)
    ]:
        inquiry.say(f"Not read: {listed([*unread[:8], *['others'] * (len(unread) > 8)])}.")
    return settled


def _number(table: Table, channel: Channel) -> int:
    return next(place for place, column in enumerate(table.columns, 1) if column is channel.column)


def _picked(table: Table, found: list[Channel], name: str) -> Channel:
    parameters = [channel for channel in found if channel.rows is not None]
    place = place_of(
        name.strip(), [*(column.heading for column in table.columns), *(own.name for own in parameters)], "column"
    )
    if place >= len(table.columns):
        return parameters[place - len(table.columns)]
    column = table.columns[place]
    own = [channel for channel in found if channel.column is column]
    return (
        own[0]
        if len(own) == 1
        else Channel(column.heading, column, said := heading(column.said), variable=said.variable)
    )


def _recognised(found: list[Channel], inquiry: Inquiry, yearly: bool) -> list[Channel]:
    """Empty if the main column has to be asked for."""
    wanted = inquiry.choices.variable or inquiry.expects
    filled = [channel for channel in found if mostly(channel.column.probe(200), "N")]
    groups: dict[Variable | None, list[Channel]] = {}
    for channel in found:
        if channel.said.role == "value":
            groups.setdefault(channel.variable, []).append(channel)
    if not groups:
        return found if len(found) == 1 and found[0].said.role != "other" else []
    best = {variable: _best(own) for variable, own in groups.items()}
    if (
        any(own.name.lower() == "value" for own in best.get(None, ()))
        and wanted
        and wanted not in best
        and len(best) > 1
    ):
        order: list[Variable | None] = [None, *(variable for variable in best if variable)]
    else:
        order = [variable for variable in best if variable] or [None]
        order.sort(key=lambda own: (own != wanted, _LEADING.index(own) if own in _LEADING else len(_LEADING)))
    if yearly:
        order.sort(key=lambda own: own != "annual_peak" or bool(inquiry.choices.variable))
    # A column that may be what the tool reads is not passed over for one that is plainly something else.
    unexplained = [own for own in filled if own.said.role == "" or (own.said.role == "value" and not own.variable)]
    if len(best[order[0]]) > 1 or (
        unexplained and order[0] not in (None, *_LEADING, wanted) and wanted in (None, *_LEADING)
    ):
        return []
    for variable in order[1:]:
        if len(best[variable]) > 1:
            several = listed([own.name for own in best[variable][:6]])
            inquiry.find(
                Finding(
                    "unread",
                    f"{several} were left out, because they hold the same variable. List the columns to read in "
                    "--column.",
                )
            )
    return [best[variable][0] for variable in order if len(best[variable]) == 1]


def _best(channels: list[Channel]) -> list[Channel]:
    """Of several columns of one variable, an observed mean outranks extremes and simulations."""
    ranks = [
        (not own.column.probe(1), "simulated" in meanings(own.name), own.said.statistic in ("max", "min"))
        for own in channels
    ]
    return [own for own, rank in zip(channels, ranks, strict=True) if rank == min(ranks)]


def _settled(table: Table, channel: Channel, inquiry: Inquiry, *, main: bool) -> Channel:
    own = _own_units(channel)
    if main and (true := stated_units(inquiry.choices.true_unit)[:1]):
        if own and own[0].name != true[0].name:
            inquiry.say(f"The file gives {channel.name} in {own[0].name}, which you overruled.")
        own, channel = true, replace(channel, units=None)
    variable = channel.variable or _implied_variable(table, channel, own or inquiry.units, inquiry)
    if variable == "stage" and not inquiry.choices.variable:
        at_well = inquiry.expects in _WELL or any(
            meanings(note) & {"well", "groundwater_level"} for note in (channel.name, *table.notes[:60])
        )
        variable = "groundwater_level" if at_well else variable
    written = next((fit for unit in own if variable and (fit := fitted(unit, variable))), None)
    stated = [unit for unit in inquiry.units if variable and fitted(unit, variable)]
    if own and variable and not written and main:
        raise InputError(
            f"{channel.name} is in {own[0].name}, which is not a unit of {VARIABLES[variable].name.lower()}."
        )
    if not written and variable:
        # In "m3/s,mm", the flow takes the first and the rain the second.
        stated.sort(key=lambda unit: variable in ("discharge", "annual_peak") and unit.unit != "m³/s")
        if stated and (main or variable != "discharge" or stated[0].unit == "m³/s"):
            inquiry.units_used.add(stated[0])
            written = fitted(stated[0], variable)
        elif not (written := _noted_unit(table, variable)) and variable == "value" and inquiry.expects == "value":
            written = NO_UNIT
    if not written and variable and VARIABLES[variable].unit == "%":
        written = unit_spelled("%")
    if main:
        if (
            not written
            and variable
            and (unused := [unit for unit in inquiry.units if not stated])
            and len(table.columns) < 3
        ):
            raise InputError(
                f"{unused[0].name} is not a unit of {VARIABLES[variable].name.lower()}, which {channel.name} is "
                "taken to hold."
            )
        if not own:
            options = usual_units(variable)
            rest = "".join(f",{unit.name}" for unit in inquiry.units if unit not in stated)
            asked = {name + rest: name for name in options}
            inquiry.settle(
                "unit", f"The file does not give the unit of {channel.name}.", asked, written and written.name + rest
            )
        elif written:
            inquiry.settle("true_unit", f"What unit is {channel.name} really in?", usual_units(variable), written.name)
        suited = {
            name: held.name
            for name, held in VARIABLES.items()
            if written and name != "runoff" and fitted(written, name)
        }
        inquiry.settle("variable", f"What does {channel.name} hold?", suited, variable)
    return replace(channel, variable=variable, unit=written)


def _own_units(channel: Channel) -> list[Written]:
    """From a column of units, the heading, or the cells themselves."""
    if channel.units:
        cells = (channel.units if channel.rows is None else channel.units.take(channel.rows)).probe()
        if found := [unit for cell in cells if (unit := unit_spelled(cell))]:
            return found[:1]
    # Without brackets, a heading's last word may only look like a unit.
    named = [
        unit
        for unit in reversed(channel.said.units)
        if not channel.variable or fitted(unit, channel.variable) or channel.variable != channel.said.variable
    ]
    if named and (channel.variable or len(named[0].name) > 1 or re.search(r"[(\[_]", channel.name)):
        return named
    tags = {written.tag if (written := form(re.sub(r"\d", "0", cell))) else None for cell in channel.column.probe()} - {
        None
    }
    return [unit for tag in tags if len(tags) == 1 and tag and (unit := unit_spelled(tag))]


def _implied_variable(table: Table, channel: Channel, units: list[Written], inquiry: Inquiry) -> Variable | None:
    """From the sheet's name or the notes, from the unit, or from what the tool reads. `None` if nothing is known."""

    def suits(variable: Variable) -> bool:
        return not units or any(fitted(unit, variable) for unit in units)

    for texts in ((table.sheet,), table.notes[:600]):
        named = {
            first
            for text in texts
            if (first := next((own for own in variables() if own in meanings(text) and suits(own)), None))
        }
        if len(named := {"discharge" if own == "annual_peak" else own for own in named}) == 1:
            variable = named.pop()
            if variable == "discharge" and channel.said.statistic == "max":
                return "annual_peak"
            return variable
    expected = inquiry.expects
    if expected == "value":
        return expected
    if expected == "groundwater_level" and channel.name.lower() != "value" and suits(expected):
        text = f"Head and depth to water have opposite signs. Which does {channel.name} hold?"
        inquiry.settle("variable", text, {own: VARIABLES[own].name for own in _WELL}, None)
    if units and units[0].kind == "volume":
        inquiry.settle(
            "variable", f"{channel.name} is a volume. Is it the flow of each time step?", {"discharge": "Flow"}, None
        )
    if any(unit.unit == "m³/s" for unit in units) and expected != "annual_peak":
        return "annual_peak" if channel.said.statistic == "max" else "discharge"
    if expected and (suits(expected) or units is inquiry.units):
        return expected
    return "value" if units else "discharge" if _noted_unit(table, "annual_peak") else None


def _noted_unit(table: Table, variable: Variable) -> Written | None:
    """The one unit of the variable in notes that name either it or units. A length may only be a gauge's datum."""
    found = set()
    for note in (table.sheet, *table.notes[:600]):
        said = meanings(note)
        flow = variable in ("discharge", "annual_peak")
        # Something must stand for an amount that is taken out, or "rain in 1990-99" would end in inches.
        bare = (
            re.sub(r"(?<![\w^/-])\d[\d.,]*\s*[^\s\d]\S*", " amount ", note)
            if not re.search(r"[(\[][^)\]]*\d+ ", note)
            else note
        )
        for unit in units_in(bare) or units_in(" ".join(re.findall(r"[(\[][^)\]]*[)\]]", note))):
            certain = flow and unit.unit == "m³/s" and len(unit.name) > 2
            if (certain or variable in said or "unit" in said) and (fit := fitted(unit, variable)):
                found.add(fit)
    return found.pop() if len(found) == 1 else None
