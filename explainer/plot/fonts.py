"""The typeface, as matplotlib and Typst are given it."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path

import typst
from matplotlib import get_data_path
from matplotlib.font_manager import fontManager

from explainer.theme import text_font_file

FILES = [text_font_file(face) for face in ("Regular", "It", "Semibold")]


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
    folders = [Path(ours), Path(get_data_path(), "fonts", "ttf")]
    return typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=folders)
