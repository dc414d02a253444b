"""Many games of one kind, stepped together."""

from typing import NamedTuple, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ludoteca import _core
from ludoteca._game import Game
from ludoteca._numbers import seed_of, within

MAX_GAMES = 2**20


class Step(NamedTuple):
    """A row for each game. The arrays are new each time, and the caller's to keep."""

    observations: NDArray[np.uint8]
    """What the seat to move sees."""
    action_masks: NDArray[np.bool_]
    """Its legal actions."""
    seats: NDArray[np.uint8]
    """That seat."""
    rewards: NDArray[np.float32]
    """A column for each seat, as `Game.rewards`."""
    ended: NDArray[np.bool_]
    """Whether the step ended a game. The first three arrays then show the next one's start."""


class Batch:
    """`size` games in which the caller plays every seat. One that ends is started afresh."""

    def __init__(self, spec: str, size: int, *, seed: int | None = None) -> None:
        self.size = within("size", size, 1, MAX_GAMES)
        self._inner = _core.Batch(spec, self.size)
        shape, _, self.actions = Game(spec).view()._sight.layout()
        self.shape = tuple(shape)
        self._seed: int | None = seed_of(seed)
        self._inner.reset(self._seed)

    def reset(self, seed: int | None = None) -> Step:
        """Starts every game afresh. The first time, the seed is the batch's own unless given."""
        seed, self._seed = seed_of(self._seed if seed is None else seed), None
        return self._shaped(self._inner.reset(seed))

    def step(self, actions: ArrayLike) -> Step:
        """Plays an action in each game. If one is illegal it raises ValueError, and plays none."""
        array = np.asarray(actions)
        if array.shape != (self.size,):
            raise ValueError(f"the actions must have the shape ({self.size},), not {array.shape}")
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions are whole numbers, not {array.dtype}")
        return self._shaped(self._inner.step(array.astype(np.int64, copy=False)))

    def random_actions(self) -> NDArray[np.int64]:
        """A random legal action for each game."""
        return self._inner.random_actions()

    def copy(self) -> "Batch":
        """A copy that goes its own way."""
        twin = Batch.__new__(Batch)
        vars(twin).update(vars(self), _inner=self._inner.copy())
        return twin

    def __copy__(self) -> "Batch":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Batch":
        return self.copy()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Batch cannot be pickled: make one in each process, with its own seed")

    def _shaped(self, arrays: "_core._Arrays") -> Step:
        observations, masks, seats, rewards, ended = arrays
        return Step(
            observations.reshape(self.size, *self.shape),
            masks.view(np.bool_).reshape(self.size, -1),
            seats,
            rewards.reshape(self.size, -1),
            ended,
        )
