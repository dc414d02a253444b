"""A view's shapes as SVG for notebooks, and as pixels for `rgb_array`."""

from __future__ import annotations

import re
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ludoteca._shapes import INK, Box, Data, Disc, Shape, Text, picture

# A font of 5 by 7 pixels. A glyph is its letter, and then seven digits in base 32,
# one for each row from the top.
GLYPHS = """
0ehjlphe 14c4444e 2eh1248v 3u11e11u 426aiv22 5vgu11he 668guhhe 7v124888 8ehhehhe 9ehhf12c
Aehhvhhh Buhhuhhu Cehggghe Dsihhhis Evgguggv Fvgguggg Gehgnhhf Hhhhvhhh Ie44444e J72222ic
Khikokih Lggggggv Mhrllhhh Nhhpljhh Oehhhhhe Puhhuggg Qehhhlid Ruhhukih Sfgge11u Tv444444
Uhhhhhhe Vhhhhha4 Whhhllla Xhha4ahh Yhha4444 Zv1248gv -000v000 ⚑8efe88s ●0evvve0
bggmphhu c00egghe d11djhhf e00ehvge hggmphhh o00ehhhe s00fge1u
"""
FONT = {glyph[0]: glyph[1:] for glyph in GLYPHS.split()}
# Each pixel is the mean of so many samples across, which smooths the edges.
SAMPLES = 2


def _element(shape: Shape) -> str:
    match shape:
        case Box(x, y, fill, width, height):
            return (
                f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx=".06"'
                f' fill="{fill}" stroke="#0005" stroke-width=".03"/>'
            )
        case Disc(x, y, fill, radius):
            return (
                f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{INK}"'
                ' stroke-width=".03"/>'
            )
        case Text(x, y, text, fill, size):
            # Browsers draw very small type badly, even where it is then enlarged.
            return (
                f'<text transform="translate({x:g} {y:g}) scale({size / 20:g})" y="7"'
                f' font-size="20" fill="{fill}">{text}</text>'
            )


def svg(data: Data) -> str | None:
    """None for a game that has no picture, which a notebook then shows as text."""
    if (drawn := picture(data)) is None:
        return None
    (left, top, _, width, height), shapes, scale = drawn
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{scale * width:.0f}"'
        f' viewBox="{left:g} {top:g} {width:g} {height:g}" font-family="sans-serif"'
        f' text-anchor="middle">{"".join(map(_element, shapes))}</svg>'
    )


@cache
def _glyph(letter: str) -> NDArray[np.bool_]:
    """With a blank column on its right."""
    rows = [int(digit, 32) for digit in FONT.get(letter, "0000000")]
    return np.array([[row << 1 >> bit & 1 for bit in range(5, -1, -1)] for row in rows], np.bool_)


def _layers(shape: Shape, scale: float) -> list[tuple[float, float, NDArray[np.bool_], str]]:
    """Each part of a shape: its centre, the samples that it covers, and its colour."""

    def block(width: float, height: float) -> NDArray[np.bool_]:
        return np.ones([max(1, round(scale * it)) for it in (height, width)], np.bool_)

    def disc(radius: float) -> NDArray[np.bool_]:
        offsets = np.linspace(-1, 1, len(block(2 * radius, 2 * radius))) ** 2
        return np.asarray(offsets[:, None] + offsets <= 1.02)

    match shape:
        case Box(x, y, fill, width, height):
            x, y = x + width / 2, y + height / 2
            inside = block(width - 0.03, height - 0.03)
            return [(x, y, block(width + 0.03, height + 0.03), "#948c7c"), (x, y, inside, fill)]
        case Disc(x, y, fill, radius):
            return [(x, y, disc(radius + 0.015), INK), (x, y, disc(radius - 0.015), fill)]
        case Text(x, y, text, fill, size):
            # The font's only small letters are those of the suits.
            letters = text if re.fullmatch(r"[\dA-Z]+[bcdehos]", text) else text.upper()
            glyphs, dot = np.hstack(list(map(_glyph, letters))), max(1, int(scale * size / 8))
            return [(x, y, glyphs[:, :-1].repeat(dot, 0).repeat(dot, 1), fill)]


def pixels(data: Data) -> NDArray[np.uint8]:
    """Rows, columns, and red, green and blue. The size depends only on the game's spec."""
    if (drawn := picture(data)) is None:
        raise ValueError("this game has no picture: use render_mode='ansi'")
    frame, scale = drawn.frame, drawn.scale * SAMPLES
    # Video encoders want even sides.
    rows, columns = (2 * round(drawn.scale * it / 2) for it in (frame.height, frame.width))
    canvas = np.zeros((rows * SAMPLES, columns * SAMPLES, 3), np.uint8)
    for shape in drawn.shapes:
        for x, y, covered, fill in _layers(shape, scale):
            top = max(0, round((y - frame.y) * scale - covered.shape[0] / 2))
            left = max(0, round((x - frame.x) * scale - covered.shape[1] / 2))
            area = canvas[top : top + covered.shape[0], left : left + covered.shape[1]]
            colour = np.frombuffer(bytes.fromhex(fill[1:]), np.uint8)
            np.copyto(area, colour, where=covered[: area.shape[0], : area.shape[1], None])
    samples = [canvas[y::SAMPLES, x::SAMPLES] for y in range(SAMPLES) for x in range(SAMPLES)]
    return np.asarray(np.sum(samples, 0, np.uint16) // SAMPLES**2, np.uint8)
