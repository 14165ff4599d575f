"""A figure's PDF, set by Typst from its SVG, in a sixth of the time that matplotlib would take."""

import re
from html import escape
from typing import Any, Final

import typst

from explainer.plot.fonts import characters, typst_faces, typst_fonts

PAGE = b"""#set document(date: none)
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#image("figure.svg")"""
VERSION: Final = "1.5"  # older releases of pdfTeX warn of any later one
# matplotlib defines each glyph once, 100 units high, and names it by its face and its index.
GLYPH = re.compile(r'<path id="(?P<id>(?P<face>[^"]+)-(?P<index>[0-9a-f]+))"[^>]*>')


def as_pdf(svg: str) -> bytes | None:
    """With the SVG's lettering as text again, or nothing if Typst could not set all of it."""
    try:
        lettered = GLYPH.sub(_as_text, svg)
    except KeyError:
        return None
    files: Any = {"main.typ": PAGE, "figure.svg": lettered.encode()}
    return typst.compile(files, font_paths=typst_fonts(), pdf_standards=VERSION, pdf_tags=False)


def _as_text(glyph: re.Match[str]) -> str:
    face = typst_faces()[glyph["face"]]
    text = characters(face.fname)[int(glyph["index"], 16)]
    font = f'font-family="{face.name}" font-style="{face.style}" font-weight="{face.weight}"'
    size = 'font-size="10" transform="scale(10 -10)"'
    return f'<text id="{glyph["id"]}" {font} {size} xml:space="preserve">{escape(text)}</text>'
