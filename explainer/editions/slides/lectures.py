"""A lecture's downloads."""

from concurrent.futures import Executor
from pathlib import Path

from explainer.bake import cache
from explainer.book.model import BookError
from explainer.book.slides import Lecture
from explainer.editions.slides.archive import zipped
from explainer.editions.slides.beamer import beamer_source
from explainer.editions.slides.powerpoint import powerpoint
from explainer.editions.slides.projection import notes_pdf, slides_pdf
from explainer.editions.typeset.source import Unsettable


def lecture_files(lecture: Lecture, cache_folder: Path, workers: Executor) -> Path:
    """The folder that holds the lecture in every form."""

    def write(folder: Path) -> None:
        workers.submit(_write_forms, lecture, folder).result()

    try:
        return cache.edition(cache_folder / "lectures" / lecture.name, lecture, write)
    except Unsettable as error:
        raise BookError(f"{lecture.path}: a slide cannot hold {error}") from error
    except BookError as error:
        raise BookError(f"{lecture.path}: {error}") from error


def _write_forms(lecture: Lecture, folder: Path) -> None:
    forms = {
        ".pdf": slides_pdf,
        "-notes.pdf": notes_pdf,
        "-beamer.zip": beamer_zip,
        ".pptx": powerpoint,
    }
    for ending, form in forms.items():
        (folder / f"{lecture.name}{ending}").write_bytes(form(lecture))


def beamer_zip(lecture: Lecture) -> bytes:
    files = {f"{lecture.name}.tex": beamer_source(lecture).encode()}
    files |= {f"figures/{name}": pdf.read_bytes() for name, pdf in lecture.pictures("pdf").items()}
    return zipped({f"{lecture.name}/{name}": content for name, content in files.items()})
