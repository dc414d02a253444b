"""A view's data as shapes to draw. A square is one unit wide."""

from collections.abc import Iterator
from string import ascii_lowercase
from typing import Any, NamedTuple, TypeAlias

Data = dict[str, Any]

PAPER, INK, WOOD, SHADE, RED = "#faf6ee", "#26221d", "#e6c58b", "#b9c0c9", "#b3261e"
WHITE = "#ffffff"
NUMBERS = [INK, "#1a4fd6", "#1b7a2e", RED, "#25227d", "#7d1c1c", "#0f7378", INK, "#666666"]
SUITS = {"o": "#9a6b00", "c": RED, "e": "#1a4fd6", "s": "#1a4fd6", "b": "#1b7a2e", "d": "#9a6b00"}
PIXELS, WIDEST = 36, 900


class Box(NamedTuple):
    """By its top left corner."""

    x: float
    y: float
    fill: str
    width: float = 1
    height: float = 1


class Disc(NamedTuple):
    """By its centre."""

    x: float
    y: float
    fill: str
    radius: float


class Text(NamedTuple):
    """By its centre."""

    x: float
    y: float
    text: str
    fill: str = INK
    size: float = 0.55


Shape: TypeAlias = Box | Disc | Text


class Picture(NamedTuple):
    frame: Box
    shapes: list[Shape]
    scale: float
    """The pixels in a unit."""


def _labels(width: int, height: int) -> Iterator[Shape]:
    for x in range(width):
        letters = ascii_lowercase[x // 26 - 1] * (x >= 26) + ascii_lowercase[x % 26]
        yield Text(x + 0.5, height + 0.4, letters, size=0.4)
    for y in range(height):
        yield Text(-0.45, y + 0.5, str(height - y), size=0.4)


def _stones(data: Data) -> Iterator[Shape]:
    # In Snort, a square that is one side's alone has a dot of that colour.
    for y, (row, owners) in enumerate(zip(data["rows"], data.get("territory") or data["rows"])):
        for x, (stone, owner) in enumerate(zip(row, owners)):
            yield Box(x, y, SHADE if (stone, owner) == (".", "-") else WOOD)
            if side := {"x": INK, "o": PAPER}.get(owner if stone == "." else stone):
                yield Disc(x + 0.5, y + 0.5, side, 0.1 if stone == "." else 0.42)


def _minefield(data: Data) -> Iterator[Shape]:
    for y, row in enumerate(data["rows"]):
        for x, cell in enumerate(row):
            yield Box(x, y, PAPER if cell.isdigit() else RED if cell == "!" else SHADE)
            if cell not in "?0":
                sign = {"F": "⚑", "*": "●", "!": "●"}.get(cell, cell)
                yield Text(x + 0.5, y + 0.5, sign, NUMBERS[int(cell)] if cell.isdigit() else INK)


def _columns(data: Data) -> Iterator[Shape]:
    yield from (Box(at % 7, at // 7, PAPER if at % 2 else WOOD) for at in range(49))
    for square, pieces in data["columns"].items():
        x, y = ascii_lowercase.index(square[0]), 7 - int(square[1])
        thickness = min(0.24, 0.88 / len(pieces))
        for depth, piece in enumerate(pieces):
            top = y + 0.5 + thickness * (depth - len(pieces) / 2)
            yield Box(x + 0.14, top, WHITE if piece in "wW" else INK, 0.72, thickness)
            if piece.isupper():
                yield Box(x + 0.38, top + thickness / 4, RED, 0.24, thickness / 2)


def _cards(data: Data) -> Iterator[Shape]:
    rows = {"Trumps": [data["trump"]], "Trick": data["trick"], "Hand": data["hand"] or []}
    for row, (label, cards) in enumerate(rows.items()):
        yield Text(0.3, 1.6 * row + 0.7, label, size=0.45)
        for at, card in enumerate(cards):
            colour = (RED if card[-1] in "dh" else INK) if data["pack"] == "french" else None
            yield Box(1.5 + 1.1 * at, 1.6 * row, WHITE, 1, 1.4)
            yield Text(2 + 1.1 * at, 1.6 * row + 0.7, card, colour or SUITS[card[-1]], 0.45)
    yield Text(4.4, 0.25, f"Stock {data['stock']}", size=0.4)
    yield Text(4.4, 0.75, "Points", size=0.4)
    yield Text(4.4, 1.2, "-".join(map(str, data["points"])), size=0.4)


def picture(data: Data) -> Picture | None:
    """None for a game that has no picture."""
    scale = PIXELS
    if "trump" in data:
        shapes, width, height = [*_cards(data)], max(6, 2 + 1.1 * data["dealt"]), 4.2
    elif "columns" in data:
        shapes, width, height, scale = [*_columns(data), *_labels(7, 7)], 7, 7, 48
    elif "rows" in data:
        width, height, squares = data["width"], data["height"], "mines" in data
        shapes = [*(_minefield if squares else _stones)(data), *_labels(int(width), int(height))]
    else:
        return None
    frame = Box(-1, -0.3, PAPER, width + 1.3, height + 1.1)
    return Picture(frame, [frame, *shapes], min(scale, WIDEST / frame.width))
