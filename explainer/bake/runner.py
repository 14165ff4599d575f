"""Runs the jobs that the cache lacks.

Workers are fresh interpreters, because a long-lived server would keep the code it first imported.
"""

import gc
import multiprocessing
import os
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, as_completed
from functools import partial
from importlib import import_module
from pathlib import Path

from explainer.bake import cache
from explainer.bake.jobs import Job, Snippets, plan

Entries = dict[str, dict[str, Path]]
MAX_WORKERS = 6
THREADED = ("OMP", "OPENBLAS", "MKL", "RAYON")  # the last is Typst's


class BakeError(Exception):
    """A job failed. The message names it."""


def bake(
    docs: Path, snippets: Snippets, cache_folder: Path, report: Callable[[str], None]
) -> Entries:
    """The up-to-date cache entry of every job, by kind and name."""
    planner = partial(plan, docs, snippets, cache.libraries_digest())
    jobs = planner()
    if missing := [job for job in jobs if not cache.is_whole(job.entry(cache_folder))]:
        workers = min(len(missing), os.cpu_count() or 1, MAX_WORKERS)
        report(f"Baking {len(missing)} of {len(jobs)} parts, {workers} at a time")
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
        try:
            futures = {pool.submit(_run, job, planner, cache_folder): job for job in missing}
            for count, future in enumerate(as_completed(futures), 1):
                job = futures[future]
                if error := future.exception():
                    raise BakeError(f"Could not bake {job.kind} {job.name}: {error}") from error
                report(f"[{count}/{len(missing)}] {job.kind} {job.name} ({future.result():.1f} s)")
        except BaseException:
            pool.shutdown(cancel_futures=True)
            raise
        pool.shutdown(wait=False)  # a worker takes half a second to free its memory

    entries: Entries = {"chapter": {}, "notebook": {}, "assets": {}, "drills": {}, "snippets": {}}
    for job in jobs:
        entries[job.kind][job.name] = job.entry(cache_folder)
    return entries


def _start_worker() -> None:
    # One thread each: the workers fill the cores, and sums keep one order.
    os.environ.update({f"{library}_NUM_THREADS": "1" for library in THREADED})
    # Figures are large webs of objects, which the collector would otherwise walk again and again.
    gc.set_threshold(100_000, 50, 100)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(job: Job, planner: Callable[[], list[Job]], cache_folder: Path) -> float:
    start = time.perf_counter()
    with cache.publishing(job.entry(cache_folder)) as draft:
        try:
            import_module(f"explainer.bake.{job.kind}").bake(job.argument, draft)
        except Exception:
            # As text, since the build's own process must not import what failed.
            raise BakeError(f"\n{traceback.format_exc()}") from None
        if job not in planner():
            raise BakeError("its source changed meanwhile, so build again")
    return time.perf_counter() - start
