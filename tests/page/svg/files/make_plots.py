"""Writes the two matplotlib samples beside this file. matplotlib is not a dependency of the tests."""

from pathlib import Path

import matplotlib.pyplot as plt

for font_type in ("none", "path"):
    plt.rcParams.update({"svg.fonttype": font_type, "svg.hashsalt": "sample"})
    figure, axes = plt.subplots(figsize=(4, 3))
    axes.bar([1, 2], [3, 5], color="#1f77b4")
    axes.plot([0, 1, 2, 9], [1, 4, 2, 9], "o--", color="#ff7f0e")
    axes.set(xlim=(0.5, 3), ylim=(0, 6), xticks=[1, 2], yticks=[0, 5], ylabel="Sales", title="$x^2$")
    figure.savefig(Path(__file__).with_name(f"matplotlib_{font_type}.svg"), metadata={"Date": None})
