"""Pictures as PNG, which Word needs. In the browser a canvas does this from the SVG."""

from functools import cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFont, ImageOps

from aquascope.core.errors import InputError
from aquascope.studio.document.shapes import FONT_SIZE, PAPER, Area, Dots, Label, Line, Picture, dashes

# Pillow draws hard edges, so shapes are drawn at twice the final size, which is about 200 dots to the inch.
_DRAWN, _SHRUNK = 4, 2
_ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}


def as_png(picture: Picture) -> bytes:
    image = Image.new("RGB", (picture.width * _DRAWN, picture.height * _DRAWN), PAPER)
    pen = ImageDraw.Draw(image, "RGBA")
    for shape in picture.shapes:
        match shape:
            case Line(paths, colour, width, dashed):
                ink = ImageColor.getrgb(colour)
                for piece in (dash for path in paths for dash in dashes(path)) if dashed else paths:
                    pen.line((piece * _DRAWN).ravel().tolist(), ink, round(width * _DRAWN))
            case Area(paths, colour, opacity):
                for ring in (path for path in paths if len(path) > 1):
                    pen.polygon((ring * _DRAWN).ravel().tolist(), f"{colour}{round(255 * opacity):02x}")
            case Dots(centres, colour, radius):
                for centre in (centres * _DRAWN).tolist():
                    pen.circle(centre, radius * _DRAWN, colour)
            case Label():
                _write(image, shape)
    return _png(image.reduce(_SHRUNK))


def logo_png(file: Path) -> bytes:
    try:
        with Image.open(file, formats=("PNG", "JPEG")) as image:
            return _png(ImageOps.contain(image.convert("RGBA"), (900, 300)))
    except (OSError, Image.DecompressionBombError) as error:
        raise InputError(f"The logo {file} could not be read as a PNG or JPEG image.") from error


def _write(image: Image.Image, label: Label) -> None:
    x, y, anchor = label.x * _DRAWN, label.y * _DRAWN, _ANCHORS[label.anchor]
    text = " ".join(label.text.split())
    if label.upright:
        strip = Image.new("L", (image.height, 16 * _DRAWN))
        ImageDraw.Draw(strip).text((image.height - y, 12 * _DRAWN), text, 255, _font(), anchor)
        image.paste(label.colour, (round(x) - 12 * _DRAWN, 0), strip.transpose(Image.Transpose.ROTATE_90))
    else:
        halo = 1.5 * _DRAWN * bool(label.halo)
        ImageDraw.Draw(image).text(
            (x, y), text, label.colour, _font(), anchor, stroke_width=halo, stroke_fill=label.halo
        )


@cache
def _font() -> ImageFont.FreeTypeFont:
    """Our own copy, so that the pictures are alike everywhere, also on a server with no fonts."""
    file = Path(__file__).with_name("fonts") / "LiberationSans-Regular.ttf"
    return ImageFont.truetype(file, FONT_SIZE * _DRAWN, layout_engine=ImageFont.Layout.BASIC)


def _png(image: Image.Image) -> bytes:
    content = BytesIO()
    image.save(content, "PNG", compress_level=2, dpi=(192, 192))
    return content.getvalue()
