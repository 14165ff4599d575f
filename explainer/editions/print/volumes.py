"""The book as a PDF, and its solutions as a second."""

import re
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path

from explainer import __version__
from explainer.bake import cache
from explainer.book.citation import AUTHOR, LICENCE, LICENCE_ADDRESS, PROJECT, YEAR
from explainer.book.model import Book
from explainer.editions.typeset.pdf import compile_pdf
from explainer.editions.typeset.prose import Prose, picture
from explainer.editions.typeset.source import call, string

TEMPLATE = Path(__file__).with_name("book.typ")
AFTER_THE_CHAPTERS = ("exercises.md", "pitfalls.md", "notation.md", "reproductions.md")
COVER = "rings-boundaries"


@dataclass(frozen=True)
class Volume:
    name: str
    subtitle: str
    paths: list[str]


def volumes(book: Book) -> list[Volume]:
    # By their headings, since a chapter need not have figures.
    numbers = {path: re.match(r"\d+(?=\. )", page.title) for path, page in book.pages.items()}
    chapters = sorted((int(number[0]), path) for path, number in numbers.items() if number)
    main = [*(path for _, path in chapters), *AFTER_THE_CHAPTERS]
    wanted = [
        ("svm-explainer.pdf", "Support vector machines, explained", main),
        ("svm-explainer-solutions.pdf", "Solutions to the exercises", ["solutions.md"]),
    ]
    return [
        Volume(name, subtitle, present)
        for name, subtitle, paths in wanted
        if (present := [path for path in paths if path in book.pages])
    ]


def source(volume: Volume, book: Book) -> str:
    cover = picture(book.figures[COVER]) if COVER in book.figures else ""
    names = {"title": PROJECT, "subtitle": volume.subtitle, "author": AUTHOR}
    opening = call("book.with", cover, _imprint(book), **names).removeprefix("#")
    pages = (Prose(book, book.pages[path], volume.paths).typeset() for path in volume.paths)
    return "\n#new-chapter()\n".join([f'#import "book.typ": *\n#show: {opening}', *pages])


def printed(volume: Volume, book: Book, cache_folder: Path, workers: Executor) -> Path:
    """The folder that holds the volume's PDF. Its key is the source, so it cannot lag the pages."""
    text = source(volume, book)
    files = {f"{id}.svg": figure.drawing for id, figure in book.figures.items()}
    files["book.typ"] = TEMPLATE

    def write(folder: Path) -> None:
        (folder / volume.name).write_bytes(workers.submit(compile_pdf, text, files).result())

    return cache.edition(cache_folder / "print" / volume.name, (text, files), write)


def _imprint(book: Book) -> str:
    lines = [
        f"#strong({string(AUTHOR)})",
        f"#{string(f'Version {__version__}, {YEAR}. The text and figures are under')} "
        + call("outside", LICENCE, address=LICENCE_ADDRESS)
        + '#", and the code is under the MIT licence."',
    ]
    if book.address:
        link = call("outside", f"#{string(book.address)}", address=book.address)
        lines.append(f"The live figures and the playground are at {link}")
    return "#linebreak()".join(lines)
