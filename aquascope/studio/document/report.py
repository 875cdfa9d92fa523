"""The HTML report: one file, with its figures inside."""

from base64 import b64encode
from collections.abc import Mapping
from datetime import date
from importlib.resources import files

from aquascope import __version__
from aquascope.core.grades import grade_name
from aquascope.core.numbers import position
from aquascope.studio.workspace import Workspace
from aquascope.study.interpreter import Answer


def render_report(workspace: Workspace, answer: Answer, pictures: Mapping[str, str], today: date) -> str:
    """`pictures` holds each figure as SVG, by id. They go in as images, in which no script can run."""
    # The browser fetches Jinja only when a report is asked for.
    from jinja2 import Environment, StrictUndefined  # noqa: PLC0415

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(files(__package__).joinpath("report.html.j2").read_text("utf-8"))
    facts = [sentence.fact for sentence in (answer.headline, *answer.findings, *answer.limits)]
    return template.render(
        study=workspace.study,
        brief=workspace.brief,
        gauge=workspace.site.gauge,
        position=position(workspace.site.lat or 0, workspace.site.lon or 0),
        answer=answer,
        pictures={name: b64encode(svg.encode()).decode() for name, svg in pictures.items()},
        sources=[source for source in dict.fromkeys(fact.basis.source for fact in facts) if source],
        today=f"{today.day} {today:%B %Y}",
        version=__version__,
        grade_name=grade_name,
    )
