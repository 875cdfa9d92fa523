"""Requests about a model's results. A worker keeps the last run that it swept."""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Literal

import numpy as np

from aquascope.bridge.request import FOLDER, Emit, Request
from aquascope.core.figures import Figure
from aquascope.core.value import Floats, Value
from aquascope.locks.menus import Prompt
from aquascope.locks.picks import ModelReply
from aquascope.map_roles.actions import AddPin
from aquascope.map_roles.review import drawing, role
from aquascope.map_roles.review.drawing import MeshDrawing, MeshFrame
from aquascope.map_roles.review.report import ModelReview, Swept
from aquascope.meshes.findings import Limits
from aquascope.meshes.opening import open_files
from aquascope.meshes.placing import Placing, Transform, place
from aquascope.meshes.stored import readable
from aquascope.sources.pack import Pack

_kept: dict[tuple[object, ...], Swept] = {}


class SweptShare(Value, frozen=True):
    share: float


class ModelRef(Value, frozen=True):
    """`files` are attachments by their names. `near` is where to lay a model that has no place of its own."""

    files: dict[str, str]
    epsg: int | None
    near: tuple[float, float]
    limits: Limits | None

    def swept(self, emit: Emit) -> Swept:
        limits = self.limits or Limits()
        if (key := (*self.files.items(), limits)) not in _kept:
            _kept.clear()
            run = open_files({name: FOLDER / Path(file_id).name for name, file_id in self.files.items()})
            _kept[key] = Swept(run, limits, lambda share: emit(SweptShare(share)))
        return _kept[key]

    def placing(self, swept: Swept, pack: Pack) -> Placing:
        return place(swept.run, self.epsg, partial(_with_proj4, pack), self.near)


def _with_proj4(pack: Pack, crs: str) -> Transform:
    if crs.startswith("EPSG:"):
        crs = pack.files.load("projections", dict[str, str]).get(crs, crs)
    # The worker registers this module.
    project = import_module("projection").toDegrees

    def transform(x: Floats, y: Floats) -> tuple[Floats, Floats]:
        pairs = np.column_stack([x, y]).astype(float).ravel()
        if not project(crs, pairs):
            raise ValueError("proj4 cannot use the coordinate system")
        return pairs[::2], pairs[1::2]

    return transform


class ReviewView(Value, frozen=True):
    review: ModelReview
    pins: tuple[AddPin, ...]
    who: str
    prompt: Prompt | None


class ReviewModel(Request, frozen=True):
    """Unless `fetch`, it is set only against the observations that are at hand."""

    model: ModelRef
    words: str
    fetch: bool
    reply: ModelReply | None

    def answer(self, pack: Pack, emit: Emit) -> ReviewView:
        swept = self.model.swept(emit)
        review = swept.review(self.model.placing(swept, pack), pack.impatient() if self.fetch else pack.stored())
        offered = role.offer(review, self.words)
        shown, who = role.settle(offered, self.reply)
        rough = "" if review.crs else ". The position is approximate"
        pins = tuple(
            AddPin(each.lat or 0, each.lon or 0, each.title, each.text, each.fact.basis.source + rough, each.severity)
            for each in shown
        )
        return ReviewView(review, pins, who, offered.menu.prompt() if offered.menu and not self.reply else None)


class DrawMesh(Request, frozen=True):
    model: ModelRef

    def answer(self, pack: Pack, emit: Emit) -> MeshDrawing:
        swept = self.model.swept(emit)
        transform = self.model.placing(swept, pack).transform
        assert transform
        return drawing.cells(swept.run, transform)


class ColourMesh(Request, frozen=True):
    model: ModelRef
    step: int | None
    layer: int

    def answer(self, _: Pack, emit: Emit) -> MeshFrame:
        swept = self.model.swept(emit)
        with readable(swept.run.name):
            return drawing.frame(swept, self.step, self.layer)


class CellSeries(Request, frozen=True):
    model: ModelRef
    cell: int
    layer: int

    def answer(self, _: Pack, emit: Emit) -> Figure:
        run = self.model.swept(emit).run
        with readable(run.name):
            return drawing.series(run, self.cell, self.layer)


class ExportReview(Request, frozen=True):
    review: ModelReview
    form: Literal["html", "geojson"]

    def answer(self, _: Pack, __: Emit) -> str:
        from aquascope.map_roles.review import exports  # noqa: PLC0415  (the browser fetches Jinja on first use)

        return (exports.note if self.form == "html" else exports.geojson)(self.review)
