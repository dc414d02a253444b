"""Gymnasium environments. They need `pip install ludoteca[gymnasium]`.

`gymnasium.make("ludoteca.gymnasium:Ludoteca-v1", game="lasca", opponent="level2")` makes one,
and `make_vec` many.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ludoteca import LAYOUT_VERSION, Bot, Game, Move, Player, View
from ludoteca._env_options import METADATA, Illegal, RenderMode, check_options, render
from ludoteca._numbers import within
from ludoteca._players import ask, check
from ludoteca._vector import VectorEnv

__all__ = ["Env", "VectorEnv"]


class _Actions(spaces.Discrete[np.int64]):
    """Its samples are legal, unless they are given a mask of their own."""

    legal: NDArray[np.bool_] | None = None
    _last: object = None

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        if mask is not None or probability is not None:
            return super().sample(None if mask is None else np.asarray(mask, np.int8), probability)
        self._last = super().sample(None if self.legal is None else self.legal.view(np.int8))
        return self._last

    def current(self, action: np.int64) -> np.int64:
        """A sample stands for any legal action, so one from before a reset is made legal again.

        Only the very object that `sample` returned is changed, never an action of a learner's.
        """
        if action is not self._last or self.legal is None or self.legal[action]:
            return action
        choices = np.flatnonzero(self.legal)
        return np.int64(choices[action % len(choices)])


class Env(gymnasium.Env[NDArray[np.uint8], np.int64]):
    """One seat of a game, with `opponent` in all the others: a partner's too.

    Without a `seat`, each reset draws one. An illegal action raises ValueError and changes
    nothing; with `illegal="lose"` it ends the episode as a loss.
    """

    metadata = METADATA.copy()

    def __init__(
        self,
        game: str,
        opponent: Player = "level2",
        *,
        seat: int | None = None,
        illegal: Illegal = "raise",
        render_mode: RenderMode = None,
    ) -> None:
        check_options(render_mode, illegal)
        self.game, self.render_mode = Game(game, seed=0), render_mode
        check(opponent, game)
        self._seat = None if seat is None else within("a seat", seat, 0, self.game.seats - 1)
        self.seat, self._opponent, self._illegal = self._seat or 0, opponent, illegal
        self._player, self._is_running = self._seated(0), False
        shape, highest, actions = self.game.view()._sight.layout()
        self.observation_space = spaces.Box(0, highest, shape, np.uint8)
        self.action_space = self._actions = _Actions(actions)

    def _seated(self, seed: int) -> Callable[[View], Move]:
        if isinstance(self._opponent, str):
            return Bot(self.game.spec, self._opponent, seed=seed)
        return self._opponent

    def _draw(self) -> int:
        return int(self.np_random.integers(2**53))

    def _reply(self) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        while self.game.to_move not in (None, self.seat):
            self.game.play(ask(self._player, self.game.view()._sight, self._draw()))
        view = self.game.view(self.seat)
        self._actions.legal = view.action_mask()
        return view.observation(), {
            "action_mask": view.action_mask().view(np.int8),
            "seat": self.seat,
        }

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        super().reset(seed=seed)
        self._is_running = False
        self.game, self._player = (
            Game(self.game.spec, seed=self._draw()),
            self._seated(self._draw()),
        )
        self.seat = self._draw() % self.game.seats if self._seat is None else self._seat
        start = self._reply()
        self._is_running = not self.game.is_over
        if not self._is_running:
            raise ValueError(f"{self.game.spec} ended before seat {self.seat} could move")
        return start

    def step(self, action: np.int64) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("no game is in progress: call reset()")
        action = self._actions.current(action)
        move = self.game.view().move_of(action)
        is_lost = self._illegal == "lose" and not self.action_masks()[action]
        played = len(self.game.moves)
        if not is_lost:
            self.game.play(move)
        try:
            observation, info = self._reply()
        except BaseException:
            # Otherwise the learner's next action would be played for the opponent.
            self.game = self.game.at(played)
            raise
        self._is_running = not (is_lost or self.game.is_over)
        reward = -1.0 if is_lost else self.game.rewards[self.seat]
        return observation, reward, not self._is_running, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal."""
        return self.game.view(self.seat).action_mask()

    def render(self) -> Any:
        return render(self.game.view(self.seat), self.render_mode)


def _make_vec(num_envs: int, **options: Any) -> Any:
    """A function can play only in Python, so with one the games are stepped one by one."""
    for name in options.keys() & {"max_episode_steps", "autoreset_mode"}:
        raise ValueError(f"{name} needs make_vec(..., vectorization_mode='sync')")
    if isinstance(options.get("opponent", ""), str | Bot):
        return VectorEnv(num_envs=num_envs, **options)
    return gymnasium.vector.SyncVectorEnv([lambda: Env(**options)] * num_envs)


for _name, _options in [("Ludoteca", {}), ("Minesweeper", {"game": "mines"})]:
    gymnasium.register(
        f"{_name}-v{LAYOUT_VERSION}",
        f"{__name__}:Env",
        vector_entry_point=f"{__name__}:_make_vec",
        kwargs=_options,
    )
