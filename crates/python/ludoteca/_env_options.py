"""The options that the environments share."""

from typing import Any, Literal, TypeAlias

from ludoteca._drawing import pixels
from ludoteca._view import View

RenderMode: TypeAlias = Literal["ansi", "rgb_array"] | None
Illegal: TypeAlias = Literal["raise", "lose"]

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 2}


def check_options(render_mode: RenderMode, illegal: Illegal = "raise") -> None:
    if illegal not in ("raise", "lose"):
        raise ValueError(f"illegal is 'raise' or 'lose', not {illegal!r}")
    if render_mode not in (None, "ansi", "rgb_array"):
        raise ValueError(f"render_mode is None, 'ansi' or 'rgb_array', not {render_mode!r}")


def render(view: View, mode: str | None) -> Any:
    return None if mode is None else str(view) if mode == "ansi" else pixels(view.data)
