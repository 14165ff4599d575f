"""The site's look for matplotlib.

Colours are slots of the colour cycle, so one drawing function serves both themes.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import matplotlib.style
from cycler import cycler

from explainer.plot.fonts import register_text_font
from explainer.theme import TEXT_FONT, Theme, colours

_SLOTS = {name: f"C{slot}" for slot, name in enumerate(colours("light"))}
INK, MUTED, FAINT, PAPER = (_SLOTS[name] for name in ("ink", "muted", "faint", "paper"))
NEG, POS, THIRD = (_SLOTS[name] for name in ("neg", "pos", "third"))
NEG_TEXT, POS_TEXT, THIRD_TEXT = (_SLOTS[f"{name}_text"] for name in ("neg", "pos", "third"))
ACCENT = _SLOTS["accent"]

COLUMN_INCHES = 6.4
DPI = 72
DASHED = (0, (4, 3))


@contextmanager
def styled(theme: Theme = "light", fonts: list[str] | None = None) -> Iterator[None]:
    """The context in which figures are drawn and saved, whatever the user's matplotlibrc says."""
    register_text_font()
    colour = colours(theme)
    settings = {
        "axes.prop_cycle": cycler(color=list(colour.values())),
        "figure.constrained_layout.wspace": 0.04,
        "figure.dpi": DPI,
        "figure.facecolor": colour["paper"],
        "axes.facecolor": "none",
        "font.family": fonts or [TEXT_FONT],
        "font.size": 11,
        "mathtext.fontset": "stix",
        "text.hinting": "none",  # so that text measures the same at every resolution
        "text.color": colour["ink"],
        "axes.titlesize": 11,
        "axes.titleweight": "semibold",
        "axes.titlelocation": "left",
        "axes.titley": 1.0,  # a fixed height spares matplotlib a costly search
        "axes.labelcolor": colour["ink"],
        "axes.edgecolor": colour["muted"],
        "axes.linewidth": 0.7,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.axisbelow": True,
        "grid.color": colour["faint"],
        "grid.linewidth": 0.6,
        "lines.linewidth": 1.8,
        "lines.markersize": 5,
        "lines.solid_capstyle": "round",
        "patch.edgecolor": colour["ink"],
        "hatch.color": colour["muted"],
        "legend.frameon": False,
        "legend.fontsize": 10,
        "legend.handletextpad": 0.4,
        "legend.columnspacing": 1.2,
        "path.simplify": True,
        "pdf.fonttype": 42,
        "svg.fonttype": "path",  # live text shifts in PowerPoint
        "svg.hashsalt": "svm-explainer",
    }
    for axis in ("xtick", "ytick"):
        settings |= {
            f"{axis}.color": colour["muted"],
            f"{axis}.labelsize": 10,
            f"{axis}.major.size": 3,
            f"{axis}.major.width": 0.7,
        }
    with matplotlib.style.context(["default", settings]):
        yield
