"""A bar chart as SVG. Its colours come from `report.css`, because the page allows no inline style."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

_WIDTH, _HEIGHT = 340, 128
_LEFT, _TOP, _BASE = 36, 14, 108
_WIDEST_BAR, _MOST_LABELS, _MOST_VALUES = 30, 7, 14


@dataclass(frozen=True)
class Bar:
    label: str
    # From the bottom up. None where there is nothing to show, which is not the same as zero.
    parts: Sequence[float] | None
    # Written above it.
    value: str = ""


def bar_chart(title: str, bars: Sequence[Bar], *, key: Sequence[str] = (), is_percent: bool = False) -> str:
    """Empty if no bar has a height. `key` names the parts."""
    tallest = max((sum(bar.parts) for bar in bars if bar.parts), default=0)
    if not tallest:
        return ""
    top = 100 if is_percent else _round_up(tallest)
    marks = "".join((*_scale(top, "%" * is_percent), *_bars(bars, top), *_labels(bars)))
    told = "; ".join(f"{bar.label}: {bar.value}" for bar in bars if bar.parts is not None)
    named = "".join(f'<span><i class="part-{n}"></i>{escape(name)}</span>' for n, name in enumerate(key))
    return (
        f"<figure><figcaption><b>{escape(title)}</b>{named}</figcaption>"
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{escape(f"{title}. {told}")}">'
        f"{marks}</svg></figure>"
    )


def _round_up(value: float) -> int:
    """To a number whose half is a round one too."""
    tops = (first * 10**power for power in itertools.count() for first in (2, 4, 6, 8, 10))
    return next(int(top) for top in tops if top >= value)


def _scale(top: int, unit: str) -> Iterator[str]:
    for value in (0, top // 2, top):
        y = _BASE - (_BASE - _TOP) * value / top
        yield f'<path class="{"grid" if value else "axis"}" d="M{_LEFT} {y:.1f}H{_WIDTH}"/>'
        yield _text(f"{value}{unit}", _LEFT - 5, y + 3.5, "end")


def _bars(bars: Sequence[Bar], top: int) -> Iterator[str]:
    width = min(_WIDEST_BAR, 0.72 * (_WIDTH - _LEFT) / len(bars))
    for index, bar in enumerate(bars):
        x, y = _middle(index, len(bars)), float(_BASE)
        for number, part in enumerate(bar.parts or ()):
            if height := (_BASE - _TOP) * part / top:
                y -= height
                box = f'x="{x - width / 2:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
                yield f'<rect class="part-{number}" {box}/>'
        if bar.parts is not None and len(bars) <= _MOST_VALUES:
            yield _text(bar.value, x, y - 3.5, "middle", "value")


def _labels(bars: Sequence[Bar]) -> Iterator[str]:
    """As many as fit, counted back from the latest."""
    most = _MOST_LABELS if max(len(bar.label) for bar in bars) <= len("28 Dec") else _MOST_LABELS - 2
    for index in range(len(bars) - 1, -1, -math.ceil(len(bars) / most)):
        label = bars[index].label
        # About half of its width, so that the last one stays in the picture.
        yield _text(label, min(_middle(index, len(bars)), _WIDTH - 3 * len(label)), _BASE + 14, "middle")


def _middle(index: int, count: int) -> float:
    return _LEFT + (_WIDTH - _LEFT) * (index + 0.5) / count


def _text(text: str, x: float, y: float, anchor: str, kind: str = "tick") -> str:
    return f'<text class="{kind}" x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'
