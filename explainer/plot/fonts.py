"""The typeface, as matplotlib and Typst are given it."""

import atexit
import re
import shutil
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import typst
from matplotlib import get_data_path
from matplotlib.font_manager import FontEntry, fontManager, get_font

from explainer.theme import TEXT_FONT, text_font_file

FILES = [text_font_file(face) for face in ("Regular", "It", "Semibold")]
MATHS_FOLDER = Path(get_data_path(), "fonts", "ttf")
LIGATURE = re.compile(r"[a-z](_[a-z])+")


@cache
def register_text_font() -> None:
    for file in FILES:
        fontManager.addfont(file)


@cache
def typst_fonts() -> typst.Fonts:
    """The typeface, and the fonts that come with matplotlib for maths."""
    # Typst reads whole folders, and the typeface's own also has each face in another format.
    ours = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, ours, ignore_errors=True)
    for file in FILES:
        shutil.copy(file, ours)
    folders = [Path(ours), MATHS_FOLDER]
    return typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=folders)


@cache
def typst_faces() -> dict[str, FontEntry]:
    """The faces of text and maths that Typst is sure to have, by their PostScript names."""
    register_text_font()
    maths = {str(file) for file in MATHS_FOLDER.glob("STIX*.ttf")}
    return {
        get_font(face.fname).postscript_name: face
        for face in fontManager.ttflist
        if face.fname in maths or (face.fname in FILES and face.name == TEXT_FONT)
    }


@cache
def characters(font_file: str) -> dict[int, str]:
    """What to type for each glyph that can be typed, by its index."""
    font: Any = get_font(font_file)
    codes = sorted(font.get_charmap().items(), reverse=True)  # so that the plainest code wins
    names = enumerate(map(font.get_glyph_name, range(font.num_glyphs)))
    ligatures = {index: name.replace("_", "") for index, name in names if LIGATURE.fullmatch(name)}
    return {index: chr(code) for code, index in codes} | ligatures
