"""The build and the tests, beside seaborn drawing the ten pair plots in the same run."""

import io
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median

import matplotlib.pyplot as plt
import pandas as pd
import psutil
import seaborn

from explainer.chapters.polynomial_features.experiment import run
from explainer.chapters.polynomial_features.feature_figures import PAIR_PLOTS
from explainer.plot.export import lay_out
from explainer.plot.style import styled
from tests.benchmarks.targets import finish, outcome
from tests.tools import ROOT, environment

ROUNDS = 3  # a shared machine's speed drifts, so the yardstick and the cold build take turns


def report(measure, value, target, met):
    print(f"{measure}: {value} (target {target}: {outcome(met)})", flush=True)


def seconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def seaborn_pair_plots(results):
    plt.switch_backend("agg")
    for features in results.features.values():
        frame = pd.DataFrame(features).rename(columns=str).assign(ring=results.train.y.astype(str))
        seaborn.pairplot(frame, hue="ring").figure.savefig(io.BytesIO(), format="png")
        plt.close("all")


def our_pair_plots(results):
    with styled():
        for spec in PAIR_PLOTS:
            lay_out(spec.draw(results).fig).render("png")


def timed_build(project):
    """The seconds taken, the memory of the largest process, and the parts that were baked."""
    start, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", "mkdocs", "build"]
    with psutil.Popen(
        command, cwd=project, env=environment(), stderr=subprocess.PIPE, text=True
    ) as build:
        while build.poll() is None:
            with suppress(psutil.Error):
                family = [build, *build.children(recursive=True)]
                peak = max(peak, *(process.memory_info().rss for process in family))
            time.sleep(0.1)
        log = build.stderr.read()
    if build.returncode:
        sys.exit(log)
    return time.perf_counter() - start, peak, re.findall(r"\d+/\d+\] (.+) \(", log)


def copy_of_the_project(project):
    for folder in ("explainer", "docs"):
        shutil.copytree(ROOT / folder, project / folder)
    shutil.copy(ROOT / "mkdocs.yml", project)
    return project


def append(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def main():
    results = run()
    with tempfile.TemporaryDirectory() as scratch:
        rounds = []
        for number in range(1, ROUNDS + 1):
            project = copy_of_the_project(Path(scratch, str(number)))
            ours, theirs = seconds(our_pair_plots, results), seconds(seaborn_pair_plots, results)
            cold, peak, _ = timed_build(project)
            print(f"Round {number}: seaborn {theirs:.1f} s, cold build {cold:.1f} s", flush=True)
            rounds.append((ours, theirs, cold, peak))
        *times, peaks = zip(*rounds, strict=True)
        (ours, theirs, cold), peak = map(median, times), max(peaks)

        report(
            "Ten pair plots",
            f"{ours:.1f} s, seaborn {theirs:.1f} s, {theirs / ours:.1f}× faster",
            "10×",
            theirs >= 10 * ours,
        )
        report(
            "Cold build",
            f"{cold:.1f} s, {cold / theirs:.2f} of seaborn's time",
            "under 1",
            cold < theirs,
        )
        report("Largest process", f"{peak / 1e6:.0f} MB", "under 1 GB", peak < 1e9)

        append(project / "docs/margin.md", "\nOne more sentence.\n")
        warm, _, baked = timed_build(project)
        report(
            "Prose edit",
            f"{warm:.1f} s, {warm / theirs:.2f} of seaborn's time",
            "under 0.2",
            warm < theirs / 5 and not baked,
        )

        append(project / "explainer/chapters/margin/figures.py", "# One more comment.\n")
        edit, _, baked = timed_build(project)
        report(
            "Code edit",
            f"{edit:.1f} s, rebaked {', '.join(baked)}",
            "its chapter only",
            baked == ["chapter margin"],
        )

    suite = seconds(partial(subprocess.run, ["make", "test"], cwd=ROOT, check=True))
    report(
        "make test",
        f"{suite:.0f} s, {suite / theirs:.1f} times seaborn's time",
        "under 8",
        suite < 8 * theirs,
    )
    finish()


if __name__ == "__main__":
    main()
