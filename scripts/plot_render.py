"""Makes the pictures of docs/rendering.md, and prints its errors. Needs Matplotlib and Pillow."""

import csv
import io
import subprocess
from pathlib import Path

import matplotlib.pyplot as plt
from matplotlib.figure import Figure
from PIL import Image

ROOT = Path(__file__).parent.parent
IMAGES = ROOT / "docs" / "images"
LINES = {
    "philox": ("dicegrid, pseudo-random", "C7-"),
    "steps": ("dicegrid Sampler, steps", "C0-"),
    "domains": ("dicegrid Sampler, domains", "C4-"),
    "blue-noise": ("dicegrid BlueNoise, steps", "C9:"),
    "sobol_burley padded": ("sobol_burley, padded", "C1x"),
    "table": ("dicegrid Sobol table", "C2-"),
    "sobol_burley real dimensions": ("sobol_burley, real dimensions", "C3+"),
}


def run_example(name: str, *arguments: str) -> str:
    command = ["cargo", "run", "--quiet", "--release", "--example", name, "--", *arguments]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def plot_errors(rows: list[dict[str, str]]) -> Figure:
    figure, (absolute, relative) = plt.subplots(1, 2, figsize=(9, 3.8), layout="constrained")
    samples = [int(row["samples"]) for row in rows]
    for name, (label, style) in LINES.items():
        absolute.plot(samples, [float(row[name]) for row in rows], style, label=label)
        relative.plot(samples, [float(row[name]) / float(row["philox"]) for row in rows], style)
    absolute.set(yscale="log", ylabel="Relative RMS error")
    absolute.legend(fontsize="small")
    relative.set(ylabel="Error over that of pseudo-random numbers")
    for axes in (absolute, relative):
        axes.set(xscale="log", xlabel="Samples a pixel")
        axes.set_xticks(samples[::2], [str(count) for count in samples[::2]])
        axes.set_xticks([], minor=True)
    return figure


def main() -> None:
    for sampler in ("philox", "sobol", "blue-noise"):
        output = str(IMAGES / f"pathtrace-{sampler}.png")
        options = ["--sampler", sampler, "--samples", "4", "--size", "192", "--output", output]
        run_example("pathtrace", *options)

    errors = run_example("pathtrace_errors")
    print(errors, end="")
    plot = io.BytesIO()
    plot_errors(list(csv.DictReader(errors.splitlines()))).savefig(plot, format="png")
    Image.open(plot).convert("RGB").quantize(64).save(IMAGES / "pathtrace-errors.png")


if __name__ == "__main__":
    main()
