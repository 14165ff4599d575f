"""A figure's PDF, set by Typst from its SVG. That takes half of matplotlib's time."""

import re
from typing import Any, Final

import typst

from explainer.plot.fonts import typst_fonts

PAGE = b"""#set document(date: none)
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#image("figure.svg")"""
VERSION: Final = "1.5"  # older releases of pdfTeX warn of any later one
BAR = re.compile(r'<rect (x="\S+") y="(\S+)" (width="\S+" height="(\S+)")/>(?!\s*</clipPath>)')


def as_pdf(svg: str) -> bytes:
    """The SVG's lettering must be text, not outlines. It stays text, with its fonts embedded."""
    svg = BAR.sub(_lowered, svg).replace("<text ", '<text xml:space="preserve" ')
    files: Any = {"main.typ": PAGE, "figure.svg": svg.encode()}
    return typst.compile(files, font_paths=typst_fonts(), pdf_standards=VERSION, pdf_tags=False)


def _lowered(bar: re.Match[str]) -> str:
    """Beside text, matplotlib places a root's or a fraction's bar as if it were a point thick."""
    x, top, size, thickness = bar.groups()
    return f'<rect {x} y="{float(top) + 1 - float(thickness):.6f}" {size}/>'
