"""Everything that the editions offer for download, whatever serves it."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

from explainer.book.model import Book
from explainer.editions.print.volumes import printed, volumes
from explainer.editions.slides.deck import figure_deck
from explainer.editions.slides.kit import lecture_kit
from explainer.editions.slides.lectures import lecture_files


def downloads(book: Book, cache_folder: Path) -> dict[str, Path]:
    """Each file, by its address."""
    # Typst keeps the memory that it takes, so it runs in processes that end with the build.
    workers = ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))
    with workers, ThreadPoolExecutor() as pool:
        folders = [
            *(
                ("", pool.submit(printed, volume, book, cache_folder, workers))
                for volume in volumes(book)
            ),
            ("figures/", pool.submit(lecture_kit, book, cache_folder)),
            ("figures/", pool.submit(figure_deck, book, cache_folder)),
            *(
                ("teaching/", pool.submit(lecture_files, one, cache_folder, workers))
                for one in book.lectures
            ),
        ]
    return {
        prefix + path.name: path
        for prefix, folder in folders
        for path in sorted(folder.result().glob("[!.]*"))
    }
