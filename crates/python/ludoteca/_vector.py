"""Gymnasium's vector environment, on a `Batch`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ludoteca import Batch, Bot, Game, Step
from ludoteca._env_options import METADATA, Illegal, RenderMode, check_options, render

Info = dict[str, Any]


class _Actions(spaces.MultiDiscrete):
    """Its samples are legal, unless they are given masks of their own."""

    legal: NDArray[np.bool_] | None = None

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        if mask is None and probability is None and self.legal is not None:
            return (self.np_random.random(self.legal.shape, np.float32) + self.legal).argmax(1)
        return super().sample(mask, probability)


class VectorEnv(gymnasium.vector.VectorEnv):
    """`num_envs` of `Env` with a built-in opponent, stepped in one call without the GIL.

    As is usual in Gymnasium, the step after a game's last ignores its action, and starts the next.
    """

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        opponent: str | Bot = "level2",
        *,
        seat: int | None = None,
        illegal: Illegal = "raise",
        render_mode: RenderMode = None,
    ) -> None:
        check_options(render_mode, illegal)
        if opponent is None:
            raise TypeError("a player is a bot's spec, not None")
        self._batch = Batch(
            game,
            num_envs,
            seed=0,
            opponent=opponent,
            seat=seat,
            _restarts_next_step=True,
            _illegal_loses=illegal == "lose",
        )
        self.num_envs, self.render_mode, self._is_running = self._batch.size, render_mode, False
        shape, highest, actions = Game(game).view()._sight.layout()
        self.single_observation_space = spaces.Box(0, highest, shape, np.uint8)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.single_action_space = spaces.Discrete(actions)
        self.action_space = self._actions = _Actions([actions] * self.num_envs)

    def _info(self, step: Step) -> Info:
        self._actions.legal, every = step.action_masks.copy(), np.ones(self.num_envs, np.bool_)
        masks, seats = step.action_masks.view(np.int8), step.seats.astype(np.int64)
        return {"action_mask": masks, "_action_mask": every, "seat": seats, "_seat": every}

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: Info | None = None
    ) -> tuple[NDArray[np.uint8], Info]:
        if "reset_mask" in (options or {}):
            raise ValueError("reset_mask needs make_vec(..., vectorization_mode='sync')")
        if isinstance(seed, Sequence):
            seed = int(np.random.SeedSequence(list(seed)).generate_state(1, np.uint64)[0])
        super().reset(seed=seed)
        step = self._batch.reset(int(self.np_random.integers(2**53)))
        self._is_running = True
        return step.observations, self._info(step)

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, Info]:
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("no game is in progress: call reset()")
        step = self._batch.step(actions)
        rewards = step.rewards[np.arange(self.num_envs), step.seats].astype(np.float64)
        return step.observations, rewards, step.ended, np.zeros_like(step.ended), self._info(step)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, a row for each game."""
        return self._batch.observe().action_masks

    def call(self, name: str) -> tuple[Any, ...]:
        """As in Gymnasium's own vector environments: `action_masks` or `render`, for each game."""
        if name not in ("action_masks", "render"):
            raise ValueError(f"calling {name} needs make_vec(..., vectorization_mode='sync')")
        return tuple(self.action_masks()) if name == "action_masks" else tuple(self.render() or ())

    def render(self) -> Any:
        seats = enumerate(self._batch.observe().seats)
        views = (self._batch.world(slot).view(seat) for slot, seat in seats)
        return tuple(render(view, self.render_mode) for view in views) if self.render_mode else None
