"""The agencies' layouts: how each is known, and what its headings and codes mean in plain words."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from aquascope.tables.table import Column, Table

# A heading that means this is passed over.
_UNUSED = "index"


class Layout(NamedTuple):
    """Patterns ignore case. `sign` is sought in the notes, the headings and the first row, with tabs between cells.

    `columns` rewrites whole headings, and `codes` the cells of the column that says what each row measures.
    `name_note` finds the station's name among the notes, and `implies` are notes that the layout leaves unsaid.
    """

    name: str
    sign: str
    columns: Mapping[str, str] = {}
    codes: Mapping[str, str] = {}
    name_note: str = ""
    implies: tuple[str, ...] = ()


_USGS_PARAMETERS = {
    **{"00060": "flow (cfs)", "72137": "flow (cfs)", "30208": "flow (m3/s)", "00065": "stage (ft)"},
    **{"00045": "precipitation (in)", "00010": "water temperature (C)", "00020": "temperature (C)"},
    **{"72019": "depth to water (ft)", "62610": "groundwater level (ft)", "62611": "groundwater level (ft)"},
    **{"00095": "conductivity (uS/cm)", "00300": "dissolved oxygen (mg/l)"},
}
_USGS = {
    rf"(?:\w+_)?0*{int(code)}{statistic}": f"{word} {meaning}"
    for code, meaning in _USGS_PARAMETERS.items()
    for statistic, word in (
        ("[_ ](0*1|max\\w*)", "max"),
        ("[_ ](0*2|min\\w*)", "min"),
        ("([_ ](0*(3|6|11)|mean|sum|))?", ""),
    )
}
_USGS_NAME, _OCTOBER = r"^USGS \d{8,15} (.+)", ("Water year\tOct",)

LAYOUTS = (
    Layout(
        "USGS annual peaks",
        r"\bpeak_va\b",
        {"peak_dt": "date", "peak_va": "peak (cfs)", r"peak_tm|ag_\w+|gage_ht\w*|year_last_pk": _UNUSED},
        name_note=_USGS_NAME,
        implies=_OCTOBER,
    ),
    Layout(
        "USGS groundwater levels",
        r"\blev_dt\b.*\blev_va\b",
        {
            "lev_dt": "date",
            "lev_tm": "time",
            "lev_va": "depth to water (ft)",
            "sl_lev_va": "groundwater level (ft)",
            "parameter_cd": _UNUSED,
        },
        name_note=_USGS_NAME,
    ),
    Layout(
        "USGS Water Data peaks",
        r"^(?=.*\bmonitoring_location_id\b)(?=.*\bwater_year\b).*\bparameter_code\b",
        {"parameter_code": "parameter", "peak_since": _UNUSED},
        {"0*60": "peak (cfs)", "0*65": "stage (ft)"},
        implies=_OCTOBER,
    ),
    Layout(
        "USGS Water Data",
        r"^(?=.*\bmonitoring_location_id\b).*\bparameter_code\b",
        {
            "parameter_code": "parameter",
            "statistic_id": "parameter",
            "x": "longitude",
            "y": "latitude",
            "last_modified": _UNUSED,
        },
        _USGS,
        implies=_OCTOBER,
    ),
    Layout(
        "USGS RDB",
        rf"\bagency_cd\tsite_no\b|(\t|_)({'|'.join(_USGS_PARAMETERS)})_(0000\d|mean)\b",
        {"agency_cd": _UNUSED, **_USGS},
        name_note=_USGS_NAME,
        implies=_OCTOBER,
    ),
    Layout(
        "Environment Agency",
        r"environment\.data\.gov\.uk/\S+/measures/",
        {"measure": "parameter"},
        {
            r".*-gw-\w+-(?:\w+-\w+-)?(m\w*)-\w+": r"groundwater level (\1)",
            r".*-(flow|level|rainfall)-(?:[a-z_]*-)?(?:(max|min)|\w+)-\w+-(m3_?s|m[a-z]*)(?:-\w+)?": r"\2 \1 (\3)",
        },
        implies=_OCTOBER,
    ),
    Layout("NRFA", r"^database\tid\tnrfa", name_note=r"^station\tname\t(.+)", implies=_OCTOBER),
    Layout(
        "Hub'Eau",
        r"\bresultat_obs",
        {
            r"date_obs\w*": "date",
            r"resultat_obs\w*": "value",
            r"grandeur_hydro\w*": "parameter",
            r"date_\w+|code_(?!station|site)\w+": _UNUSED,
        },
        {
            "QIX.*": "max flow (l/s)",
            "QIN.*": "min flow (l/s)",
            "Q.*": "flow (l/s)",
            "HIX.*": "max stage (mm)",
            "H.*": "stage (mm)",
        },
    ),
    Layout("HydroPortail", r"^Date \(TU\)\tValeur"),
    Layout(
        "GRDC",
        r"GRDC STATION DATA",
        {"YYYY-MM-DD": "date", "hh:mm": _UNUSED, "Original": "value"},
        implies=("Discharge",),
    ),
    Layout(
        "BoM",
        r"Bureau of Meteorology|Bureau QCode",
        {r"Flow \(ML\)": "flow (ML/day)"},
        name_note=r"^(.+) \(\w?\d{6}\w?\)$",
    ),
    Layout(
        "HYDAT annual extremes",
        r"^ID\tPARAM\t.*\bMAX\t",
        {"MAX": "value", "MIN|TIMEZONE|HH:MM|MM--DD": _UNUSED},
        {"1": "peak (m3/s)", "2": "max stage (m)"},
        implies=("Water year\tJan",),
    ),
    Layout(
        "HYDAT",
        r"^ID\tPARAM\t",
        {"Flow|Level|Value.*": "value", "TYPE": _UNUSED},
        {"1": "flow (m3/s)", "2": "stage (m)"},
    ),
    Layout(
        "HYDAT by month",
        r"\bSTATION_NUMBER\t.*\b(FLOW|LEVEL)1\b",
        {
            r"FLOW(\d+)": r"flow (m3/s) \1",
            r"LEVEL(\d+)": r"stage (m) \1",
            r"\w+_SYMBOL(\d+)": r"flag \1",
            r"(?!STATION_NUMBER|YEAR$|MONTH$).*": _UNUSED,
        },
    ),
    Layout(
        "HYDAT peaks",
        r"\bSTATION_NUMBER\t.*\bPEAK_CODE\b",
        {"DATA_TYPE|PEAK_CODE": "parameter", "PEAK": "value", "PRECISION_CODE|HOUR|MINUTE|TIME_ZONE": _UNUSED},
        {"(Q|Flow) (H|MAX)": "peak (m3/s)", "(H|Water Level) (H|MAX)": "max stage (m)", ".*": "lower extreme"},
        implies=("Water year\tJan",),
    ),
    Layout("HYDAT", r"\bSTATION_NUMBER\tDate\tParameter\tValue", codes={"Flow": "flow (m3/s)", "Level": "stage (m)"}),
    Layout(
        "HYDAT",
        r"\bDISCHARGE_SYMBOL_EN\b",
        {"DISCHARGE": "flow (m3/s)", "LEVEL": "stage (m)", "x": "longitude", "y": "latitude", "IDENTIFIER": _UNUSED},
    ),
    Layout("GKD Bayern", r"gkd\.bayern\.de", name_note=r"^Messstellen-Name:\t(.+)", implies=("Water year\tNov",)),
    Layout("FOEN", r"\bZeitstempel\t.*\bFreigabestatus", {"Zeitpunkt_des_Auftretens": _UNUSED}),
    Layout(
        "ANA HidroWeb",
        r"\bEstacaoCodigo\tNivelConsistencia",
        {
            r"Vazao(\d\d)": r"flow (m3/s) \1",
            r"Cota(\d\d)": r"stage (cm) \1",
            r"Chuva(\d\d)": r"rain (mm) \1",
            r"\D+(\d\d)Status": r"flag \1",
            "Data": "date dd/mm/yyyy",
            "EstacaoCodigo": "site",
            r"\D+": _UNUSED,
        },
    ),
    Layout(
        "CAMELS-US",
        r"^column 1\t.*\n\d{7,8}\t\d{4}\t\d\d?\t\d\d?\t-?[\d.]+\t[AMP](:\S+)?$",
        {
            "column 1": "site",
            "column 2": "year",
            "column 3": "month",
            "column 4": "day",
            "column 5": "flow (cfs)",
            "column 6": "flag",
        },
        implies=_OCTOBER,
    ),
    Layout(
        "Water Quality Portal",
        r"\bCharacteristicName\t|\bResult_Characteristic\t",
        {
            "Activity_?StartDate": "date",
            "Activity_?StartTime(/Time)?": "time",
            "MonitoringLocationIdentifier|Location_Identifier": "site",
            "MonitoringLocationName|Location_Name": "station name",
            "Location_Latitude|ActivityLocation/LatitudeMeasure": "latitude",
            "Location_Longitude|ActivityLocation/LongitudeMeasure": "longitude",
            "CharacteristicName|Result_Characteristic": "parameter",
            "ResultSampleFractionText|Result_SampleFraction": "fraction",
            "MethodSpeci\\w+Name|Result_MethodSpeciation": "speciation",
            "ResultMeasureValue|Result_Measure": "value",
            "ResultMeasure/MeasureUnitCode|Result_MeasureUnit": "unit",
            "ResultDetectionConditionText|Result_ResultDetectionCondition": "detection condition",
            "MeasureQualifierCode|Result_MeasureQualifierCode": "laboratory qualifier",
            "DetectionQuantitationLimitMeasure/MeasureValue|DetectionLimit_MeasureA": "detection limit",
            "DetectionQuantitationLimitMeasure/MeasureUnitCode|DetectionLimit_MeasureUnitA": "limit unit",
            "Activity_?TypeCode": "activity type",
            "ActivityMediaName|Activity_Media": "medium",
            "ResultStatusIdentifier|Result_MeasureStatusIdentifier": "result status",
            ".*": _UNUSED,
        },
    ),
    Layout("HEC-DSSVue", r"^Ordinate\b.*\tDate", {"Ordinate.*": _UNUSED}),
    Layout(
        "CDEC", r"\bSENSOR_TYPE\tDATE TIME\t", {"SENSOR_TYPE": "parameter", "DURATION|SENSOR_NUMBER|OBS DATE": _UNUSED}
    ),
    Layout(
        "DWD",
        r"^STATIONS_ID\tMESS_DATUM\t",
        {
            **{"STATIONS_ID": "site", "MESS_DATUM": "date", "RSK?|R1": "precipitation (mm)", "SDK": "sunshine (h)"},
            **{"TMK|TT_TU": "temperature (C)", "TXK": "tmax (C)", "TNK": "tmin (C)", r"QN_\w+|RSK?F|eor": _UNUSED},
        },
    ),
    Layout("Campbell logger", r"^TOA5\t", name_note=r"^TOA5\t([^\t]+)"),
)


def laid_out(table: Table) -> Table:
    """The table with what its layout means, if that is a known one."""
    headings = "\t".join(column.heading for column in table.columns)[:8000]
    seen = "\n".join((*table.notes[:200], headings, "\t".join(table.row(0))[:2000]))
    layout = next((own for own in LAYOUTS if re.search(own.sign, seen, re.I | re.M)), None)
    if not layout:
        return table
    names = [found[1] for note in table.notes if layout.name_note and (found := re.search(layout.name_note, note))]
    notes = (*(f"Station name\t{name}" for name in names if len(names) == 1), *table.notes, *layout.implies)
    columns = tuple(replace(column, means=_rewritten(column.heading, layout.columns)) for column in table.columns)
    table = replace(table, columns=columns, notes=notes, layout=layout.name)
    if layout.name == "USGS groundwater levels":
        return _one_datum(table)
    return _checked_first(table) if layout.name == "ANA HidroWeb" else table


def code_meaning(table: Table, code: str) -> str:
    meanings = (_rewritten(code, layout.codes) for layout in LAYOUTS if layout.name == table.layout)
    return next(filter(None, meanings), code).strip()


def is_unused(column: Column) -> bool:
    return column.means == _UNUSED


def _rewritten(text: str, rules: Mapping[str, str]) -> str:
    return next((found.expand(plain) for rule, plain in rules.items() if (found := re.fullmatch(rule, text, re.I))), "")


def _one_datum(table: Table) -> Table:
    """USGS lists a sounding once as a depth, and once more for each datum that it has an elevation above."""
    datums = next((np.array(own.cells()) for own in table.columns if own.heading.lower() == "sl_datum_cd"), None)
    if datums is None or len(named := set(datums.tolist()) - {""}) < 2:
        return table
    kept = "NAVD88" if "NAVD88" in named else min(named)
    return replace(table.take(np.isin(datums, ("", kept))), remarks=(f"Levels are those above {kept}.",))


def _checked_first(table: Table) -> Table:
    """ANA lists a month once as gauged (level 1) and again as checked (2), and stages also by the hour."""
    cells = {column.heading.lower(): np.array(column.cells()) for column in table.columns[:6]}
    rows = np.argsort(cells.get("nivelconsistencia", np.zeros(len(table), str)) != "2", kind="stable")
    if "mediadiaria" in cells and (cells["mediadiaria"] == "1").any():
        rows = rows[cells["mediadiaria"][rows] == "1"]
    return replace(
        table.take(rows), ranked=True, remarks=("Checked values are used where there are any, and raw ones elsewhere.",)
    )
