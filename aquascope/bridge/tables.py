"""Requests about the user's own tables. None of them uses the network."""

from datetime import date
from functools import lru_cache

import msgspec

from aquascope.bridge.attached import TableRef, as_attached, labelled
from aquascope.bridge.forms import Entry, read_entries
from aquascope.bridge.request import Emit, Request
from aquascope.bridge.table_views import TableView, ToolView, series_csv, table_view, tool_view
from aquascope.bridge.toolbox import ToolForm, tool_arguments, tools_for
from aquascope.core.errors import InputError
from aquascope.core.figures import Figure, Timeline
from aquascope.core.numbers import quantity
from aquascope.core.records import Variable
from aquascope.core.unit_system import UnitSystem, unit_system
from aquascope.explore.catalogue import find_tool
from aquascope.explore.hydrographs import hydrograph
from aquascope.explore.tool import Result
from aquascope.sources.pack import UPLOAD, Pack
from aquascope.tables import MAX_BYTES, read
from aquascope.tables.rows import read_rows


class LargestFile(Request, frozen=True):
    """Asking also loads the reader and compiles its patterns, while the user is finding a file."""

    def answer(self, _pack: Pack, _: Emit) -> str:
        read("a made-up table", "date,flow (m3/s)\n2000-01-01,1.5\n2000-01-02,2.5")
        return quantity(MAX_BYTES / 1e6, "MB")


class ReadTable(Request, frozen=True):
    table: TableRef

    def answer(self, pack: Pack, _: Emit) -> TableView:
        return table_view(self.table.reading(), self.table.fields(), pack.stored())


class ZoomTable(Request, frozen=True):
    table: TableRef
    variable: Variable
    start: date
    end: date

    def answer(self, pack: Pack, _: Emit) -> Figure:
        upload = self.table.upload()
        held = pack.stored().with_uploads([upload])
        return hydrograph(UPLOAD, upload.name, self.variable, self.start, self.end, pack=held).figures[0]


class ListTools(Request, frozen=True):
    table: TableRef
    entries: dict[str, dict[str, Entry]]

    def answer(self, _pack: Pack, _: Emit) -> tuple[ToolForm, ...]:
        return tools_for(self.table.upload(), self.entries)


class RunTool(Request, frozen=True):
    table: TableRef
    tool: str
    entries: dict[str, Entry]

    def answer(self, pack: Pack, _: Emit) -> ToolView:
        return tool_view(_result(msgspec.json.encode(self), pack, unit_system()), find_tool(self.tool).citations)


class SaveSeries(Request, frozen=True):
    """A computed series as CSV. It can be long, so it is written only when it is wanted."""

    run: RunTool
    name: str

    def answer(self, pack: Pack, _: Emit) -> str:
        series = getattr(_result(msgspec.json.encode(self.run), pack, unit_system()), self.name, None)
        if not isinstance(series, Timeline):
            raise InputError(f"The result has no series called {self.name}.")
        return series_csv(series)


@lru_cache(maxsize=1)
def _result(request: bytes, pack: Pack, _: UnitSystem) -> Result:
    run = msgspec.json.decode(request, type=RunTool)
    tool, upload = find_tool(run.tool), run.table.upload()
    arguments = tool_arguments(tool, upload)
    with labelled(arguments):
        given = read_entries(arguments, run.entries, _rows)
        return tool.run(given | {"source": UPLOAD, "station_id": upload.name}, pack.stored().with_uploads([upload]))


def _rows(file_id: str) -> object:
    with as_attached(file_id, "the file") as path:
        return read_rows(path)
