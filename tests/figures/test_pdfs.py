"""A figure's PDF shows what its PNG does, although another program sets its lettering."""

import io
from contextlib import closing

import numpy as np
import pytest
from PIL import Image
from pypdfium2 import PdfDocument
from scipy.ndimage import label, uniform_filter

from explainer.plot.canvas import panels
from explainer.plot.export import lay_out
from explainer.plot.style import styled
from explainer.tables.lettering import styled_for_names
from tests.print.reader import read_pdf
from tests.tools import ROOT

IDS = (ROOT / "tests/figures/published.txt").read_text().split()
ALIKE = 35  # grey levels


def greys(pdf, scale):
    with closing(PdfDocument(pdf)) as document:
        return document[0].render(scale).to_pil().convert("L")


def difference(pdf, png):
    """The largest difference in grey over a square about as wide as a letter."""
    page = greys(pdf, 4)  # at a smaller scale thin lines come out heavy
    picture = Image.open(io.BytesIO(png)).convert("L").resize(page.size, Image.Resampling.BOX)
    return np.abs(uniform_filter(np.asarray(page, float) - np.asarray(picture), 24)).max()


def lettered(words, **font):
    fig, (ax,) = panels(width=3, height=1)
    ax.set_axis_off()
    ax.text(0.5, 0.5, words, ha="center", **font)
    return lay_out(fig)


@pytest.mark.parametrize("files", [".pdf", pytest.param("/*.pdf", marks=pytest.mark.sweep)])
@pytest.mark.parametrize("id", IDS)
def test_a_published_pdf_looks_like_its_png(site, id, files):
    pdfs = list(site.glob(f"figures/{id}{files}"))
    assert pdfs
    for pdf in pdfs:
        assert b"Typst" in pdf.read_bytes()  # the slow route would only show in the benchmark
        assert difference(pdf, pdf.with_suffix(".png").read_bytes()) < ALIKE, pdf.name


def test_the_comparison_finds_one_lost_letter():
    with styled():
        assert difference(lettered(" ").render("pdf"), lettered("$x$").render("png")) > ALIKE


@pytest.mark.parametrize("font", [{}, {"weight": "semibold"}, {"style": "italic"}])
def test_lettering_stays_text_with_its_ligatures_spelt_out(font):
    words = 'a <b> & "c" often differ'
    with styled():
        pdf = lettered(words, **font).render("pdf")
    assert b"Typst" in pdf and read_pdf(pdf).text == words


@pytest.mark.parametrize(
    ("words", "font"),
    [
        ("wide        apart", {}),
        ("accents: x\u0304 q\u0302 e\u0301 ǖ", {}),
        (r"$\frac{a}{b} \sum_i \mathbb{R} \left(\hat{x}^2\right) \mathcal{L}$", {}),
        ("another typeface", {"family": "DejaVu Serif"}),
    ],
)
def test_what_no_figure_uses_yet_is_set_too(words, font):
    with styled():
        layout = lettered(words, **font)
        assert difference(layout.render("pdf"), layout.render("png")) < ALIKE


@pytest.mark.parametrize("name", ["Größe ☺ (−1)", "الطول (cm)", "花弁の長さ (cm)"])
def test_a_users_name_keeps_its_fonts_and_its_direction(name):
    with styled_for_names("light", pytest.fail):
        layout = lettered(name)
        pdf = layout.render("pdf")
        assert difference(pdf, layout.render("png")) < ALIKE
    assert set(name) <= set(read_pdf(pdf).text)


def test_a_roots_bar_meets_its_sign():
    with styled():
        ink = np.asarray(greys(lettered(r"$\sqrt{n}$").render("pdf"), 12)) < 200
    assert label(ink)[1] == 2  # the sign with its bar, and the letter
