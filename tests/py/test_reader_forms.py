"""Made-up records, saved in the ways that people save them. Every form must give the same record."""

import io
import json
from datetime import date, timedelta
from itertools import product

import numpy as np
import openpyxl
import pandas as pd
import pytest

from aquascope.core.errors import InputError
from aquascope.tables import Choices, read

pytestmark = pytest.mark.filterwarnings("error")

DAYS = [date(2001, 1, 1) + timedelta(day) for day in range(70)]
FLOWS = [round(1200 + 900 * np.sin(day / 7).item(), 2) for day in range(70)]
YEARS = list(range(1971, 1996))
PEAKS = [5000 + 137 * (year * 37 % 53) - 4100 * (year % 5 == 0) for year in YEARS]
FRENCH = ("janv.", "févr.", "mars")


def comma(value):
    return str(value).replace(".", ",")


def daily(top, row, bottom=""):
    return "\n".join((top, *map(row, DAYS, FLOWS), bottom)).lstrip("\n")


def yearly(top, row, bottom=""):
    return "\n".join((top, *map(row, YEARS, PEAKS), bottom)).lstrip("\n")


def iso(day, flow):
    return f"{day},{flow}"


def continental(day, flow):
    return f"{day:%d.%m.%Y};{comma(flow)}"


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def rows(part=slice(None)):
    return [["Date", "Flow (m3/s)"], *list(zip(DAYS, FLOWS, strict=True))[part]]


def yearbook(top, cell=str):
    by_day = dict(zip([(day.month, day.day) for day in DAYS], FLOWS, strict=True))
    lines = (
        ";".join((str(day), *(cell(by_day.get((month, day), "")) for month in range(1, 13)))) for day in range(1, 32)
    )
    return "\n".join((top, *lines, "Mean;" + "5;" * 12))


FRAME = pd.DataFrame({"flow_m3s": FLOWS}, pd.DatetimeIndex(DAYS, name="date"))
FLOW_FORMS = {
    "plain": daily("date,flow_m3s", iso),
    "newest first": "\n".join(("Date,Q [m3 s-1]", *reversed(daily("", iso).splitlines()))),
    "litres": daily("Date,Débit (l/s)", lambda d, q: f"{d},{q * 1000:.0f}"),
    "thousands of cubic metres": daily("date,flow (1000 m3/s)", lambda d, q: f"{d},{q / 1000:.5f}"),
    "German": daily("Pegel Köln\n\nDatum;Abfluss [m³/s]", continental).encode("cp1252"),
    "Russian": daily("Дата;Расход воды, м3/с", continental),  # noqa: RUF001
    "French": daily("Date;Débit (m³/s)", lambda d, q: f"{d};" + comma(f"{q:_}").replace("_", "\xa0")).encode("cp1252"),
    "marked UTF-8": daily("Date,Débit (m³/s)", iso).encode("utf-8-sig"),
    "Polish": daily("Data;Przepływ [m3/s]", continental).encode("cp1250"),
    "Chinese": daily("日期,流量(m3/s)", lambda d, q: f"{d.year}年{d.month}月{d.day}日,{q}"),
    "Korean": daily("일자,유량(㎥/s)", lambda d, q: f"{d.year}년 {d.month}월 {d.day}일,{q}"),
    "Thai": daily("วันที่,Q (m3/s)", lambda d, q: f"{d.day}/{d.month}/{d.year + 543},{q}"),
    "Buddhist years": daily("Date,Q (cms)", lambda d, q: f"{d:%d/%m}/{d.year + 543},{q}"),
    "imperial gallons": daily("Date,Flow (imperial mgd)", lambda d, q: f"{d},{q * 86_400_000 / 4.54609 / 1e6}"),
    "millions a day": daily("Date,Inflow (MCM/day)", lambda d, q: f"{d},{q * 0.0864}"),
    "days since": daily("time (days since 1950-01-01),Q (m3/s)", lambda d, q: f"{(d - date(1950, 1, 1)).days},{q}"),
    "Turkish": daily("Tarih;Debi (m3/sn)", continental),
    "thousands in words": daily("date,flow (thousand l/s)", iso),
    "HEC-DSSVue": daily(
        "Ordinate\tDate\tTime\tFLOW\nUnits\t\t\tCMS\nType\t\t\tPER-AVER",
        lambda d, q: f"{DAYS.index(d) + 1}\t{d:%d%b%Y}\t24:00\t{q}",
    ),
    "CDEC": daily(
        "STATION_ID,DURATION,SENSOR_NUMBER,SENSOR_TYPE,DATE TIME,OBS DATE,VALUE,DATA_FLAG,UNITS",
        lambda d, q: f"ORO,D,41,M FLOW,{d:%Y%m%d} 0000,{d:%Y%m%d} 0000,{q / 0.3048**3}, ,CFS",
    ),
    "HYDAT, two parameters": daily(" ID,PARAM,Date,Value,SYM", lambda d, q: f"02AB,1,{d},{q},B\n02AB,2,{d},{d.day},"),
    "HYDAT, days of the year": daily(" ID,PARAM,YEAR,DD,Value,SYM", lambda d, q: f"02AB,1,{d:%Y,%j},{q},"),
    "HYDAT, from R": daily("STATION_NUMBER,Date,Parameter,Value,Symbol", lambda d, q: f"02AB,{d},Flow,{q},NA"),
    "HYDAT, its database": "STATION_NUMBER,YEAR,MONTH,NO_DAYS,MONTHLY_MEAN,FIRST_DAY_MIN,MIN,"
    + ",".join(f"FLOW{day},FLOW_SYMBOL{day}" for day in range(1, 32))
    + "".join(
        f"\n02AB,2001,{month},31,5,1,2," + ",".join(f"{q},B" for d, q in rows()[1:] if d.month == month)
        for month in (1, 2, 3)
    ),
    "French months": daily("Jour;Débit (m³/s)", lambda d, q: f"{d.day} {FRENCH[d.month - 1]} {d.year};{comma(q)}"),
    "unknown language": daily("Siku,Mtiririko (m3/s)", iso),
    "Unicode text": daily("Date\tFlow (m³/s)", lambda d, q: f"{d:%m/%d/%Y}\t{q:,}").encode("utf-16"),
    "quoted commas": daily("Fecha,Caudal (m3/s)", lambda d, q: f'{d:%d/%m/%Y},"{comma(q)}"'),
    "Swiss thousands": daily("Datum;Q m3/s", lambda d, q: f"{d:%d.%m.%y};" + f"{q:,}".replace(",", "'")),
    "short years": daily("Date,Flow (cumecs)", lambda d, q: f"{d:%d-%b-%y},{q}"),
    "all short": daily("Date,Flow (cumecs)", lambda d, q: f"{d:%m/%d/%y},{q}"),
    "long dates": daily("Date,Flow in m3/s", lambda d, q: f'"{d:%A, %B %d, %Y}",{q}'),
    "packed": daily("DATE,Q_M3S", lambda d, q: f"{d:%Y%m%d},{q}"),
    "packed day first": daily("DATE,Q_M3S", lambda d, q: f"{int(f'{d:%d%m%Y}')},{q}"),
    "nine o'clock": daily("Time,Flow (m3/s)", lambda d, q: f"{d:%d/%m/%Y} 9:00:00 AM,{q}"),
    "serial": daily("Date,Flow (m3/s)", lambda d, q: f"{(d - date(1899, 12, 30)).days},{q}"),
    "parts": daily("Año;Mes;Día;Caudal m3/s", lambda d, q: f"{d.year};{d.month};{d.day};{q}"),
    "parts as patterns": daily("DD,MM,YYYY,Q(m3/s)", lambda d, q: f"{d.day},{d.month},{d.year},{q}"),
    "year written once": daily(
        "Year,Month,Day,Flow (m3/s)", lambda d, q: f"{'2001' * (d == DAYS[0])},{d:%b},{d.day},{q}"
    ),
    "day of year": daily("year,doy,flow_m3s", lambda d, q: f"{d:%Y,%j},{q}"),
    "station first": daily("Station,Date,Value,Unit", lambda d, q: f"8014,{d},{q},m3/s"),
    "station as heading": daily("Flow in m3/s\nDate,03335500", iso),
    "unit row": daily("Date,Flow\n,m3/s", iso),
    "unit and pattern rows": daily("Date,Flow\ndd/mm/yyyy,(m3/s)", lambda d, q: f"{d:%d/%m/%Y},{q}"),
    "unit in notes": daily("Station,Mill Lane\nExported,2024-01-31\nUnits,m3/s\n\nDate,Value", iso),
    "unit in cells": daily("Date,Flow", lambda d, q: f"{d},{q} m3/s"),
    "headings in a comment": daily("# Made up, for tests\n# date,flow_m3s", iso),
    "no headings": daily("Daily flow (m3/s)", iso),
    "extremes beside": daily("Date,Min flow (m3/s),Mean flow (m3/s),Max flow (m3/s)", lambda d, q: f"{d},1,{q},9000.5"),
    "simulation beside": daily("date,Qsim (m3/s),Qobs (m3/s)", lambda d, q: f"{d},{q + 1},{q}"),
    "flag before": daily("date,flow_quality,flow_m3s", lambda d, q: f"{d},{d.day},{q}"),
    "row numbers": daily('"","date","flow_m3s"', lambda d, q: f'"{DAYS.index(d) + 1}","{d}",{q}'),
    "R table": daily('"date" "flow_m3s"', lambda d, q: f'"{DAYS.index(d) + 1}" {d} {q}'),
    "spaces": daily("Date Flow (m3/s)", lambda d, q: f"{d} {q}"),
    "spaces and commas": daily("Datum Abfluss (m3/s)", lambda d, q: f"{d:%d.%m.%Y} {comma(q)}"),
    "spaces and times": daily("Date Flow(m3/s)", lambda d, q: f"{d} 00:00 {q}"),
    "aligned": daily("Date          Mean flow (m3/s)", lambda d, q: f"{d:%d %b %Y}   {q:>10}"),
    "aligned with blanks": daily("Date  Rain_mm  Flow_m3s", lambda d, q: f"{d}  {'1.5' * (d.day % 3 > 0):>5} {q:>9}"),
    "Markdown": daily("| Date | Flow (m3/s) |\n|---|---:|", lambda d, q: f"| {d} | {q} |"),
    "totals": daily("date,flow_m3s", iso, "Total,84000\n,1200\n\nSource: made up in 2024"),
    "headings again": daily("date,flow_m3s", lambda d, q: "date,flow_m3s\n" * (d.day == 20) + iso(d, q)),
    "notes with quotes": daily(
        "date,note,flow_m3s", lambda d, q: f"{d}," + ('5" pipe', '"a, b\nc"', '"', "")[d.day % 4] + f",{q}"
    ),
    "long": daily("date,variable,value,unit", lambda d, q: f"{d},rain,{d.day},mm\n{d},discharge,{q},m3/s"),
    "two units": daily("date,flow,unit", lambda d, q: f"{d},{q},m3/s" if d.day % 2 else f"{d},{q * 1000:.0f},l/s"),
    "yearbook": yearbook("Débits 2001 (m3/s)\nJour;Jan;Fév;Mar;Avr;Mai;Juin;Juil;Août;Sep;Oct;Nov;Déc", comma),
    "sideways": f"Date,{','.join(map(str, DAYS))}\nFlow (m3/s),{','.join(map(str, FLOWS))}",
    "Hub'Eau": daily(
        "code_station;date_obs_elab;resultat_obs_elab;date_prod;code_statut;longitude;latitude;grandeur_hydro_elab",
        lambda d, q: f"F700000103;{d};{q * 1000:.1f};2025-01-02T03:04:05Z;16;2.3655;48.8447;QmnJ",
    ),
    "logger": daily(
        '"TOA5","Weir","CR1000"\n"TIMESTAMP","RECORD","Flow_Avg"\n"TS","RN","m3/s"\n"","","Avg"',
        lambda d, q: f'"{d} 00:00:00",{d:%j},{q}',
    ),
    **{f"pandas {way}": FRAME.to_json(orient=way, date_format="iso") for way in ("columns", "index", "split", "table")},
    "JSON epochs": json.dumps(
        [{"time": (d - date(1970, 1, 1)).days * 86_400_000, "flow_m3s": q} for d, q in rows()[1:]]
    ),
    "JSON lines": daily("", lambda d, q: json.dumps({"date": str(d), "flow": q, "unit": "m3/s"})),
    "JSON columns": json.dumps(
        {"daily_units": {"river_discharge": "m³/s"}, "daily": {"time": DAYS, "river_discharge": FLOWS}}, default=str
    ),
    "JSON pairs": json.dumps({"unit": "m3/s", "data": rows()[1:]}, default=str),
    "GeoJSON": json.dumps(
        {"features": [{"geometry": None, "properties": {"date": d, "flow_m3s": q}} for d, q in rows()[1:]]}, default=str
    ),
    "workbook": workbook(
        Notes=[["Made up"], ["Exported", date(2024, 1, 1)], ["Version", 2]], Data=[[], ["Title"], *rows()]
    ),
    "sheets": workbook(Part2=rows(slice(31, None)), Part1=rows(slice(31))),
    "text in one column": workbook(a=[[line] for line in daily("Datum;Abfluss (m3/s)", continental).splitlines()]),
    "frame": FRAME,
    "zoned frame": FRAME.tz_localize("Asia/Tokyo"),
}

PEAK_FORMS = {
    "plain": yearly("year,peak_cfs", iso),
    "thousands": yearly("Water Year,Peak Discharge (cfs)", lambda y, q: f'{y},"{q:,}"'),
    "pasted": yearly("Year\tAnnual max flow (ft³/s)", lambda y, q: f"{y}\t{q:,}"),
    "split years": yearly("Year,AMAX (cusecs)", lambda y, q: f"{y - 1}/{y % 100:02},{q}"),
    "full split years": yearly("Año;Caudal máximo (cfs)", lambda y, q: f"{y - 1}-{y};{q}"),
    "title": yearly("Annual maximum floods\nStation,8014\nArea (km2),120\n\nYear,Flow (cfs)", iso, "Mean,7000"),
    "ranked": yearly("Rank,Year,Peak (cfs),Stage (ft)", lambda y, q: f"{1996 - y},{y},{q},{q / 999:.2f}"),
    "autumn dates": yearly("WY,Date,Peak (cfs)", lambda y, q: f"{y},{y - 1}-11-20,{q}"),
    "days and months": yearly("Year,Date,Peak (cfs)", lambda y, q: f"{y},12-Mar,{q}"),
    "unclear dates": yearly("Year,Date,Peak (cfs)", lambda y, q: f"{y},03/04/{y},{q}"),
    "no headings": yearly("Annual peaks in cfs", lambda y, q: f"{y} {q}"),
    "sideways": f"Year,{','.join(map(str, YEARS))}\nPeak (cfs),{','.join(map(str, PEAKS))}",
    "JSON": json.dumps({"units": "cfs", "peaks": dict(zip(YEARS, PEAKS, strict=True))}),
}


@pytest.mark.parametrize("form", FLOW_FORMS)
def test_a_flow_record_is_the_same_however_it_is_saved(form):
    upload = read("made up", FLOW_FORMS[form]).require()
    record = upload.records["discharge"]
    assert (record.dates.tolist(), record.step) == (DAYS, "day")
    assert record.values == pytest.approx(FLOWS, rel=1e-12)
    assert all(finding.startswith("Rain") for finding in upload.findings)


@pytest.mark.parametrize("form", PEAK_FORMS)
def test_peaks_are_the_same_however_they_are_saved(form):
    upload = read("made up", PEAK_FORMS[form]).require()
    [record] = upload.records.values()
    years = [day.year + (day.month >= 10) for day in record.dates.tolist()]
    assert (record.variable, record.step, years, upload.findings) == ("annual_peak", "water_year", YEARS, ())
    assert record.values / 0.3048**3 == pytest.approx(PEAKS)


def records(text, **choices):
    return read("made up", text, Choices(**choices)).require().records


@pytest.mark.parametrize(
    ("name", "encoding"),
    [*product(("截皑傣公截皑傣", "№ ±§"), ("utf-8", "utf-16")), *product(("Größe", "Œil “é”"), ("utf-8", "cp1252"))],
)
def test_names_keep_their_letters(name, encoding):
    text = daily("date,parameter,value,unit", lambda d, q: f"{d},{name},{q},µg/l\n{d},Lead,{q},µg/l")
    first = read("made up", text.encode(encoding)).require().samples[0]
    assert (first.parameter, first.unit) == (name, "µg/l")


def test_a_wrong_unit_is_overruled_only_on_purpose():
    for text in (daily("date,flow_m3s", iso), daily("date,flow,unit", lambda d, q: f"{d},{q},m3/s")):
        assert "true_unit" in [question.key for question in read("made up", text).account.settled]
        assert records(text, true_unit="l/s")["discharge"].values * 1000 == pytest.approx(FLOWS)


def test_water_data_peaks_keep_their_qualifiers_as_codes():
    text = yearly(
        "monitoring_location_id,parameter_code,unit_of_measure,value,time,water_year,qualifier\n"
        'USGS-1,00060,ft^3/s,20000,1913-03-01,1913,"[""DAYUNKNOWN"",""HISTORIC""]"',
        lambda y, q: f"USGS-1,00060,ft^3/s,{q},{y - 1}-11-05,{y},REGULATED\nUSGS-1,00065,ft,9.5,{y - 1}-11-05,{y},",
    )
    record = records(text)["annual_peak"]
    assert record.values / 0.3048**3 == pytest.approx([20000, *PEAKS])
    assert record.flags == ("7,Bd", *["6"] * len(PEAKS))


@pytest.mark.parametrize(
    ("top", "kinds"),
    [
        ("DATA_TYPE,YEAR,PEAK_CODE,PEAK", "QHHL"),
        ("Parameter,YEAR,PEAK_CODE,Value", ("Flow", "Water Level", "MAX", "MIN")),
    ],
)
def test_hydat_peaks_are_the_highest_flows_and_not_the_levels_or_lows(top, kinds):
    flow, level, high, low = kinds
    text = yearly(
        f"STATION_NUMBER,{top}", lambda y, q: f"A,{level},{y},{high},3.5\nA,{flow},{y},{low},9\nA,{flow},{y},{high},{q}"
    )
    assert records(text)["annual_peak"].values == pytest.approx(PEAKS)


def test_usgs_soundings_keep_one_datum_and_leave_out_partial_dates():
    text = yearly(
        "agency_cd\tsite_no\tlev_dt\tlev_tm\tlev_va\tsl_lev_va\tsl_datum_cd\nUSGS\t1\t1950-07\t\t12\t\t",
        lambda y, q: "\n".join(
            f"USGS\t1\t{y}-05-{y % 20 + 10}\t{'14:30' * (y > 1990)}\t{cells}"
            for cells in ("\t91\tNGVD29", "\t90\tNAVD88", f"{q / 100}\t\t")
        ),
    )
    upload = read("made up", text).require()
    assert upload.records["groundwater_depth"].values / 0.3048 * 100 == pytest.approx(PEAKS)
    assert upload.records["groundwater_level"].values / 0.3048 == pytest.approx(90)
    assert "1 value of lev_va with only part of a date" in upload.findings[0]


@pytest.mark.parametrize(
    ("text", "variables"),
    [
        (daily("Date,Dip (m),Level (mAOD)", lambda d, q: f"{d},{q},-{q}"), ["groundwater_depth", "groundwater_level"]),
        (daily("Date,Static water level (m AHD)", iso), ["groundwater_level"]),
        *(
            (daily(f"Date,{name}", iso), ["groundwater_depth"])
            for name in (
                *("SWL (m)", "Groundwater level (ft bmp)", "Water level (ft BLS)", "Grundwasserstand [m u. GOK]"),
                *("Profondeur du niveau piézométrique (m)", "Grondwaterstand (cm -mv)"),
            )
        ),
        (yearly("Year,Max daily rainfall (mm)", iso), ["value"]),
        (daily("STATIONS_ID;MESS_DATUM;QN_6;RS;RSF;eor", lambda d, q: f"44;{d:%Y%m%d};9;{q};6;eor"), ["precipitation"]),
    ],
    ids=range(10),
)
def test_a_column_is_not_taken_for_another_variable(text, variables):
    assert list(records(text)) == variables


def test_january_and_october_differ_when_months_follow_a_point():
    record = records("Month,Flow (m3/s)" + "".join(f"\n2001.{month},{month}" for month in range(1, 13)))["discharge"]
    assert [day.month for day in record.dates.tolist()] == record.values.tolist() == list(range(1, 13))


def test_a_water_years_page_starts_in_the_year_before():
    top = "Flow (m3/s), October 2000 to September 2001\nDay;Oct;Nov;Dec;Jan;Feb;Mar;Apr;May;Jun;Jul;Aug;Sep"
    dates = records(top + "".join(f"\n{day}" + f";{day}" * 12 for day in range(1, 29)))["discharge"].dates
    assert dates[[0, -1]].tolist() == [date(2000, 10, 1), date(2001, 9, 28)]


def test_a_yearbooks_pages_are_joined_unless_their_titles_differ():
    top = "Day;Jan;Feb;Mar;Apr;May;Jun;Jul;Aug;Sep;Oct;Nov;Dec"
    first, second = (yearbook(f"Mean daily flow (m3/s), year {year}\n{top}") for year in (2001, 2003))
    record = records(f"{first}\n\n{second}")["discharge"]
    assert record.dates.tolist() == [*DAYS, *(day.replace(2003) for day in DAYS)]
    assert record.values == pytest.approx(FLOWS * 2)
    with pytest.raises(InputError, match="second table"):
        records(f"{first}\n\n{second.replace('m3/s', 'cfs')}")


@pytest.mark.parametrize(
    ("content", "key", "answer", "first"),
    [
        (daily("date,flow", iso), "unit", "l/s", 1.2),
        (daily("", iso), "unit", "m3/s", 1200),
        (daily("date,flow (l/s/km2)", iso), "unit", "l/s", 1.2),
        (daily("date,flow (m3/s x 100)", iso), "unit", "0.01 m3/s", 12),
        *(
            (daily(f"date;flow ({scale} m3/s)", continental), "unit", "100 m3/s", 120_000)
            for scale in ("hundreds of", "lakh", "тыс.", "miles de", "Tsd.")
        ),
        (daily("RR: precipitation amount in 0.1 mm\nDATE,RR", iso), "unit", "0.1 mm", 120),
        (daily("Rainfall in 2001-02\nDate,Rain", iso), "unit", "mm", 1200),
        (daily("Gauge zero,12 m\nDate,Stage", iso), "unit", "cm", 12),
        ("date,flow_m3s\n01/02/2001,5\n02/02/2001,6\n03/02/2001,7", "date_order", "mdy", 5),
        ("year;peak_m3s\n2001;1.234\n2002;2.345", "decimal", "comma", 1234),
        ("year\tpeak_m3s\n2001\t1,234\n2002\t2,345", "decimal", "comma", 1.234),
        (daily("date,Thames (m3/s),Lea (m3/s)", lambda d, q: f"{d},{q},7"), "column", "Lea (m3/s)", 7),
        (daily("date,cumulative rain (mm)", iso), "column", "2", 1200),
        (daily("site,date,flow_m3s", lambda d, q: f"A,{d},{q}\nB,{d},7"), "site", "B", 7),
        (daily("date,flow_m3s", lambda d, q: f"{d},{q}\n{d},7"), "repeats", "last", 7),
        (workbook(Thames=rows(), Lea=rows(slice(1, None))), "sheet", "Lea", FLOWS[1]),
    ],
    ids=range(20),
)
def test_what_the_file_does_not_settle_is_asked(content, key, answer, first):
    reading = read("made up", content)
    assert (reading.upload, [question.key for question in reading.account.questions]) == (None, [key])
    assert reading.account.preview.rows
    with pytest.raises(InputError, match=f"--{key.replace('_', '-')}"):
        reading.require()
    [record] = read("made up", content, Choices().given(**{key: answer})).require().records.values()
    assert record.values[0] == pytest.approx(first)


@pytest.mark.parametrize(
    ("text", "unit", "cause"),
    [
        ("", None, "empty"),
        ("date,flow\n", "cfs", "no rows"),
        ("date,flow\n2001-01-01,\n2001-01-02,", None, "no values"),
        ("5\n6\n7", "cfs", "date or year"),
        ("date,flow\n2001-01-01,5", "C", "not a unit of"),
        ("date,flow\n2001-01-01,5", "furlongs", "not known"),
        ("date,flow_cfs\n2001-01-01,5", "m3/s", "its own unit"),
        ("date,flow\n2001-02-28,5\n2001-02-30,5", "cfs", "line 3.*not a date"),
        ("date,flow\n2001-0x-01,5\n2001-02-02,5\n2001-02-03,5", "cfs", "line 2.*not a date"),
        ("date,flow\n2001-02-01,5\n,6\n2001-02-03,5", "cfs", "line 3.*not a date"),
        ("date,flow\n2001-02-01,5\n2001-02,6\n2001-02-03,5", "cfs", "line 3.*part of a date"),
        ("date,flow\n13/02/2001,5\n02/14/2001,5", "cfs", "other dates are in the order"),
        ("date,flow\n2001-11-01,5\n2001-12-01,5\n13/01/2001,5", "cfs", "swapped"),
        (daily("date,flow", lambda d, q: f"{d:{'%m/%d' if d.day < 13 else '%d/%m'}/%Y},{q}"), "cfs", "line 3.*swapped"),
        (daily("Дата;Расход воды, м3/с", continental).encode("cp1251"), None, "UTF-8"),  # noqa: RUF001
        ("WY,Day,Flow\n2002,31,5\n2002,32,6\n2002,33,7", "cfs", "numbered in water years"),
        ("date,flow\n01-Jan,5\n02-Jan,5\n03-Jan,5", "cfs", "no year"),
        ("date,flow\n2001-01-01,5\n\n2001-01-02,about 6", "cfs", "line 4.*not a number"),
        ("date,flow\n2001-01-01,5\n2001-01-02,1.2k", "cfs", "not a number"),
        ("date,flow\n2001-01-01,5\n2001-01-02,6,5", "cfs", "line 3.*more cells"),
        (daily("date,flow", iso, "\ndate,rain\n2002-01-01,5"), "cfs", "second table"),
        ("year,peak,code\n2001,5,27", "cfs", "peak codes apart"),
        ("<html><table></table></html>", None, "web page"),
        ('{"date": [1, ', None, "JSON"),
    ],
    ids=range(24),
)
def test_what_cannot_be_read_is_refused_by_name(text, unit, cause):
    with pytest.raises(InputError, match=cause):
        read("made up", text, Choices(unit=unit))


@pytest.mark.parametrize("names", [("Avon", "Severn"), ("39001", "54002"), ("Well 1", "Well 2")])
def test_sheets_that_may_be_of_two_rivers_are_joined_only_when_asked(names):
    content = workbook(**dict(zip(names, (rows(slice(20)), rows(slice(20, None))), strict=True)))
    assert [question.key for question in read("rivers.xlsx", content).account.questions] == ["sheet"]
    assert read("rivers.xlsx", content, Choices(sheet="all")).require().records["discharge"].values.size == len(FLOWS)
