"""A view's data as a picture, for notebooks. A square is one unit wide."""

from collections.abc import Iterator
from string import ascii_lowercase
from typing import Any

Data = dict[str, Any]

PAPER, INK, WOOD, SHADE, RED = "#faf6ee", "#26221d", "#e6c58b", "#b9c0c9", "#b3261e"
NUMBERS = [INK, "#1a4fd6", "#1b7a2e", RED, "#25227d", "#7d1c1c", "#0f7378", INK, "#666"]
SUITS = {"o": "#9a6b00", "c": RED, "e": "#1a4fd6", "s": "#1a4fd6", "b": "#1b7a2e", "d": "#9a6b00"}
PIXELS, WIDEST = 36, 900


def _box(x: float, y: float, fill: str, width: float = 1, height: float = 1) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx=".06"'
        f' fill="{fill}" stroke="#0005" stroke-width=".03"/>'
    )


def _text(x: float, y: float, text: object, fill: str = INK, size: float = 0.55) -> str:
    # Browsers draw very small type badly, even where it is then enlarged.
    return (
        f'<text transform="translate({x:g} {y:g}) scale({size / 20:g})" y="7" font-size="20"'
        f' fill="{fill}">{text}</text>'
    )


def _labels(width: int, height: int) -> Iterator[str]:
    for x in range(width):
        letters = ascii_lowercase[x // 26 - 1] * (x >= 26) + ascii_lowercase[x % 26]
        yield _text(x + 0.5, height + 0.4, letters, size=0.4)
    for y in range(height):
        yield _text(-0.45, y + 0.5, height - y, size=0.4)


def _stones(data: Data) -> Iterator[str]:
    # In Snort, a square that is one side's alone has a dot of that colour.
    for y, (row, owners) in enumerate(zip(data["rows"], data.get("territory") or data["rows"])):
        for x, (stone, owner) in enumerate(zip(row, owners)):
            yield _box(x, y, SHADE if (stone, owner) == (".", "-") else WOOD)
            if side := {"x": INK, "o": PAPER}.get(owner if stone == "." else stone):
                yield (
                    f'<circle cx="{x + 0.5}" cy="{y + 0.5}" r="{0.1 if stone == "." else 0.42}"'
                    f' fill="{side}" stroke="{INK}" stroke-width=".03"/>'
                )


def _minefield(data: Data) -> Iterator[str]:
    for y, row in enumerate(data["rows"]):
        for x, cell in enumerate(row):
            yield _box(x, y, PAPER if cell.isdigit() else RED if cell == "!" else SHADE)
            if cell not in "?0":
                sign = {"F": "⚑", "*": "●", "!": "●"}.get(cell, cell)
                yield _text(x + 0.5, y + 0.5, sign, NUMBERS[int(cell)] if cell.isdigit() else INK)


def _columns(data: Data) -> Iterator[str]:
    yield from (_box(at % 7, at // 7, PAPER if at % 2 else WOOD) for at in range(49))
    for square, pieces in data["columns"].items():
        x, y = ascii_lowercase.index(square[0]), 7 - int(square[1])
        thickness = min(0.24, 0.88 / len(pieces))
        for depth, piece in enumerate(pieces):
            top = y + 0.5 + thickness * (depth - len(pieces) / 2)
            yield _box(x + 0.14, top, "#fff" if piece in "wW" else INK, 0.72, thickness)
            if piece.isupper():
                yield _box(x + 0.38, top + thickness / 4, RED, 0.24, thickness / 2)


def _cards(data: Data) -> Iterator[str]:
    rows = {"Trumps": [data["trump"]], "Trick": data["trick"], "Hand": data["hand"] or []}
    for row, (label, cards) in enumerate(rows.items()):
        yield _text(0.3, 1.6 * row + 0.7, label, size=0.45)
        for at, card in enumerate(cards):
            colour = (RED if card[-1] in "dh" else INK) if data["pack"] == "french" else None
            yield _box(1.5 + 1.1 * at, 1.6 * row, "#fff", 1, 1.4)
            yield _text(2 + 1.1 * at, 1.6 * row + 0.7, card, colour or SUITS[card[-1]], 0.45)
    yield _text(4, 0.45, f"Stock {data['stock']}", size=0.4)
    yield _text(4, 1, "-".join(map(str, data["points"])), size=0.4)


def svg(data: Data) -> str | None:
    """None for a game that has no picture, which a notebook then shows as text."""
    scale = PIXELS
    if "trump" in data:
        parts, width, height = [*_cards(data)], max(6, 2 + 1.1 * data["dealt"]), 4.2
    elif "columns" in data:
        parts, width, height, scale = [*_columns(data), *_labels(7, 7)], 7, 7, 48
    elif "rows" in data:
        width, height, squares = data["width"], data["height"], "mines" in data
        parts = [*(_minefield if squares else _stones)(data), *_labels(int(width), int(height))]
    else:
        return None
    across, down = width + 1.3, height + 1.1
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{min(scale * across, WIDEST):.0f}"'
        f' viewBox="-1 -.3 {across:g} {down:g}" font-family="sans-serif" text-anchor="middle">'
        f"{_box(-1, -0.3, PAPER, across, down)}{''.join(parts)}</svg>"
    )
