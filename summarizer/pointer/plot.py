"""A training run's loss, drawn as SVG."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import fmean

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 640, 360, 56, 616, 44, 308


@dataclass
class History:
    """The negative log likelihood of a token."""

    taught: list[float] = field(default_factory=list)  # at each step
    held: dict[int, float] = field(default_factory=dict)  # on the held-out pairs, after that many steps

    def recent(self, step: int) -> float:
        """The mean of the twenty steps up to this one: a single batch says little."""
        return fmean(self.taught[max(0, step - 20) : step])


def loss_plot(history: History) -> str:
    steps = len(history.taught)
    taught = {step: history.recent(step) for step in range(1, steps + 1, 1 + steps // 500)}
    top = math.ceil(max(1, *taught.values(), *history.held.values()))

    def line(points: Iterable[tuple[float, float]], style: str) -> str:
        at = (f"{LEFT + (RIGHT - LEFT) * x / steps:.1f},{height(y):.1f}" for x, y in points)
        return f'<polyline points="{" ".join(at)}" fill="none" {style}/>'

    def height(loss: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * loss / top

    def label(x: float, y: float, text: object, anchor: str = "middle", colour: str = "#222") -> str:
        return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{text}</text>'

    levels = [top * quarter / 4 for quarter in range(5)]
    marks = {steps * quarter // 4 for quarter in range(5)}
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        'font-family="sans-serif" font-size="13">',
        f"<title>Loss for each token over {steps} steps of training</title>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        *(line([(0, level), (steps, level)], 'stroke="#ddd"') for level in levels),
        *(label(LEFT - 8, height(level) + 4, f"{level:g}", "end") for level in levels),
        *(label(LEFT + (RIGHT - LEFT) * mark / steps, BOTTOM + 18, mark) for mark in sorted(marks)),
        line(taught.items(), 'stroke="#1f5fa8" stroke-width="2"'),
        line(history.held.items(), 'stroke="#a84b00" stroke-width="2" stroke-dasharray="6 4"'),
        label(LEFT, 24, "Loss for each token", "start"),
        label(RIGHT - 150, 24, "— training pairs", "end", "#1f5fa8"),
        label(RIGHT, 24, "- - held-out pairs", "end", "#a84b00"),
        label((LEFT + RIGHT) / 2, HEIGHT - 12, "Step"),
    ]
    return "\n".join([*parts, "</svg>\n"])
