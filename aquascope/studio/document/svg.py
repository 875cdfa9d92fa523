"""A picture as SVG."""

from html import escape

from aquascope.studio.document.model import legible
from aquascope.studio.document.shapes import DASH, FONT_SIZE, GAP, PAPER, Area, Dots, Label, Line, Path, Picture, Shape


def as_svg(picture: Picture) -> str:
    size = f'width="{picture.width}" height="{picture.height}"'
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {picture.width} {picture.height}" '
        f'font-family="Arial, Liberation Sans, Helvetica, sans-serif" font-size="{FONT_SIZE}" stroke-linejoin="round">'
    )
    return "\n".join([head, f'<rect {size} fill="{PAPER}"/>', *map(_element, picture.shapes), "</svg>\n"])


def _element(shape: Shape) -> str:
    match shape:
        case Line(paths, colour, width, dashed):
            route, dashes = "".join(map(_route, paths)), f' stroke-dasharray="{DASH} {GAP}"' * dashed
            return f'<path d="{route}" fill="none" stroke="{colour}" stroke-width="{width:.2g}"{dashes}/>'
        case Area(paths, colour, opacity):
            return f'<path d="{"".join(map(_route, paths))}" fill="{colour}" fill-opacity="{opacity}"/>'
        case Dots(centres, colour, radius):
            circles = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}"/>' for x, y in centres.tolist())
            return f'<g fill="{colour}">{circles}</g>'
        case Label(x, y, text, anchor, colour, upright, halo):
            turn = f' transform="rotate(-90 {x:.1f} {y:.1f})"' * upright
            outline = f' stroke="{halo}" stroke-width="3" paint-order="stroke"' if halo else ""
            place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
            return f'<text {place} fill="{colour}"{turn}{outline}>{escape(legible(text))}</text>'


def _route(path: Path) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in path.tolist())
