"""Draws speed by context, beside the peer's."""

from pathlib import Path

from matplotlib.figure import Figure

from bench.results import Rates, name_length

GROUP_WIDTH = 0.86  # of the distance between two contexts


def draw(curves: dict[str, dict[str, Rates]], title: str, description: str, path: Path) -> None:
    figure = Figure(figsize=(11, 3.8), layout="constrained")
    figure.suptitle(title)
    for place, (phase, engines) in enumerate(curves.items(), 1):
        axes = figure.add_subplot(1, 2, place, title=phase, xlabel="context", ylabel="tokens per second")
        lengths = sorted({length for rates in engines.values() for length in rates})
        width = GROUP_WIDTH / len(engines)
        for index, (label, rates) in enumerate(engines.items()):
            offset = (index - (len(engines) - 1) / 2) * width
            places = [lengths.index(length) + offset for length in rates]
            bars = axes.bar(places, list(rates.values()), width, label=label if place == 1 else None)
            axes.bar_label(bars, fmt="{:,.0f}", fontsize=7)
        axes.set_xticks(range(len(lengths)), [name_length(length) for length in lengths])
        axes.margins(y=0.1)
    figure.legend(loc="outside lower center", ncols=3, frameon=False)
    figure.savefig(path, dpi=100, metadata={"Description": description})
