"""The Water Quality Portal and the USGS samples service, with made-up samples."""

import csv
from datetime import date
from io import StringIO

from tests.services import made_up, usgs
from tests.services.server import route

SITE, LAT, LON = "MADEUP_WQX-Creek 1", 36.04, -88.23
# The doctor asks for the last two.
_SITES = (SITE, f"USGS-{usgs.GAUGE}", "WIDNR_WQX-10032762", "USGS-05406500")
DAYS = [date(made_up.YESTERDAY.year - ago, month, 15) for ago in (15, 3, 2, 1) for month in (2, 5, 8, 11)]
# A name, a USGS code, a form, a fraction, a value and its unit.
RESULTS = [
    ("pH", "00400", "", "", "7.5", "None"),
    ("Dissolved oxygen (DO)", "00300", "", "", "9.0", "mg/L"),
    ("Nitrate", "00618", "as N", "Dissolved", "2.5", "mg/L"),
    ("Chloride", "00940", "", "Dissolved", "30", "mg/L"),
    ("Lead", "01049", "", "Dissolved", "", ""),
    ("Barometric pressure", "00025", "", "", "750", "mmHg"),
]


def _csv(rows, columns):
    text = StringIO()
    writer = csv.DictWriter(text, columns)
    writer.writeheader()
    writer.writerows(made_up.shuffled(rows))
    return text.getvalue()


def _results(since, coded):
    """Besides the routine results there is one field blank, and one result that was rejected."""
    rows = [
        {
            "Activity_StartDate": str(day),
            "Activity_StartTime": "10:30:00",
            "Activity_TypeCode": "Sample-Routine",
            "Activity_Media": "Water",
            "Result_Characteristic": name,
            "Result_MethodSpeciation": form,
            "Result_SampleFraction": fraction,
            "Result_Measure": value,
            "Result_MeasureUnit": unit,
            "Result_ResultDetectionCondition": "" if value else "Not Detected",
            "DetectionLimit_MeasureA": "" if value else "0.5",
            "DetectionLimit_MeasureUnitA": "" if value else "ug/L",
            "Result_MeasureStatusIdentifier": "Final",
            "USGSpcode": code * coded,
        }
        for day in DAYS
        for name, code, form, fraction, value, unit in RESULTS
    ]
    chloride = rows[-3]
    rows += [
        chloride | {"Activity_TypeCode": "Quality Control Sample-Field Blank", "Result_Measure": "0.1"},
        chloride | {"Result_MeasureStatusIdentifier": "Rejected", "Result_Measure": "9000"},
    ]
    return [row for row in rows if row["Activity_StartDate"] >= since], list(chloride)


@route("wqp", "/wqx3/Result/search")
def results(asked):
    month, day, year = asked.query.get("startDateLo", "01-01-1900").split("-")
    rows, columns = _results(f"{year}-{month}-{day}", coded=False)
    return _csv(rows * (asked.query["siteid"] in _SITES), columns)


@route("usgs", "/samples-data/results/fullphyschem")
def samples(asked):
    rows, columns = _results(asked.query.get("activityStartDateLower", "1900"), coded=True)
    return _csv(rows * (asked.query["monitoringLocationIdentifier"] in _SITES), columns)


@route("wqp", "/wqx3/Station/search")
def sites(asked):
    site = {
        "Location_Identifier": SITE,
        "Location_Name": "Made-up Creek, at the ford",
        "Location_LatitudeStandardized": LAT,
        "Location_LongitudeStandardized": LON,
        "Location_State": "Tennessee",
    }
    wanted = made_up.inside(asked.query["bBox"], LAT, LON) if "bBox" in asked.query else asked.query["siteid"] in _SITES
    return _csv([site] * wanted, list(site))
