"""Damaged files end in a record, a question or a named error, and in nothing else."""

import os
import random
import re

import msgspec
import numpy as np
import pytest

from aquascope.core.errors import InputError
from aquascope.tables import Choices, read
from tests.py.test_reader_forms import FLOW_FORMS, PEAK_FORMS
from tests.py.test_reader_records import AGENCY_FORMS, SAMPLE_FORMS

pytestmark = pytest.mark.filterwarnings("error")

ROUNDS = int(os.environ.get("AQUASCOPE_FUZZ_ROUNDS", "250"))
FORMS = [*FLOW_FORMS.values(), *PEAK_FORMS.values(), *AGENCY_FORMS.values(), *SAMPLE_FORMS.values()]
SEEDS = [form.encode() if isinstance(form, str) else form for form in FORMS if isinstance(form, str | bytes)]
WORDS = [
    *(bytes([code]) for code in b'\n\r\t ,;|"#<>-+.:/[]{}0\0\xff'),
    *b"1e999 -9999 9999 0000 24:00 99999999999999999999 NaN null inf 1,234 1.234 31/02/2001 2001-13 Jan Total".split(),
    *b"date year month day hour site unit value parameter peak peak_low kind code flow_mm rain_mm ph 1e-320".split(),
    *(text.encode() for text in ("１２", "٣", "²", "\ufeff", "\u2028")),  # noqa: RUF001
]


HEADINGS = "date,Date,year,month,day,doy,hour,minute,time,tz,site,name,unit,value,parameter,flag,code,kind,peak,"
HEADINGS += "peak_low,flow,q_mm,Flow (ML),rain (mm/h),level,temp_c,ph,as_ug_l,sample,lat,area_km2,x,"
CELLS = (
    *("2001-01-0{}", "0{}/02/2001", "{}.2.01", "199{}", "199{}/9", "Jan-0{}", "2001010{}", "3700{}", "1{}:30", "24:00"),
    *(
        "2001-01-01T0{}:00Z",
        "1990.0{}",
        "{}",
        "{}",
        "{}.5",
        "-{}",
        "{},234",
        "<{}",
        "{}e{}{}",
        "ND",
        "mm",
        "cfs",
        "pH",
        "flow",
        "",
    ),
)


def jumbled(rng):
    """Any kind of cell under any heading."""
    width, separator = rng.randint(1, 5), rng.choice(";\t, ")
    kinds = [rng.choice(CELLS[:12]), *rng.choices(CELLS[8:], k=width)]
    rows = [rng.choices(HEADINGS.split(","), k=width + 1)] * (rng.random() < 0.9)
    for _ in range(rng.randint(1, 14)):
        cells = (kind if rng.random() < 0.95 else rng.choice(CELLS) for kind in kinds)
        rows.append([cell.format(*rng.choices(range(10), k=3)) for cell in cells])
    return "\n".join(map(separator.join, rows)).encode()


def damaged(rng):
    if rng.random() < 0.4:
        return jumbled(rng)
    content = rng.choice(SEEDS)
    if content[:2] != b"PK" and rng.random() < 0.6:
        content = b"\n".join(content.split(b"\n")[: rng.randint(1, 12)])
    parts = re.split(rb"([^\w.])", content)
    for _ in range(rng.randint(1, 5)):
        at = rng.randrange(min(len(parts), rng.choice((12, 60, 10_000))))
        donor = rng.choice(SEEDS)
        piece = rng.choice((rng.choice(WORDS), rng.choice(WORDS), b"", rng.choice(parts), donor[: rng.randrange(200)]))
        parts[at] = piece + parts[at] * (rng.random() < 0.3)
    return b"".join(parts)


def settle(content, rng):
    choices, expects = Choices(), rng.choice((None, "discharge", "value", "groundwater_level", "precipitation"))
    for _ in range(12):
        reading = read("made up", content, choices, expects)
        msgspec.json.encode(reading.account)
        offered = reading.account.questions or reading.account.settled * (rng.random() < 0.3)
        if not offered:
            return reading.upload
        question = rng.choice(offered)
        choices = choices.given(**{question.key: rng.choice(question.options).value})
    return None


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_file_ends_in_a_record_or_a_named_error(seed):
    rng, records = random.Random(seed), 0
    for _ in range(ROUNDS):
        content = damaged(rng)
        try:
            upload = settle(content, rng)
        except InputError:
            continue
        except Exception as error:
            error.add_note(repr(content[:400]))
            raise
        for record in upload.records.values() if upload else ():
            records += 1
            assert record.dates.size == record.values.size > 0
            assert len(record.flags) in (0, record.values.size)
            if record.variable != "annual_peak":
                assert np.isfinite(record.values).all(), content[:400]
                assert (np.diff(record.dates).astype(int) > 0).all(), content[:400]
    assert records > ROUNDS / 10
