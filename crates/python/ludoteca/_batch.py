"""Many games of one kind, stepped together."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ludoteca import _core
from ludoteca._game import Game
from ludoteca._numbers import seed_of, within
from ludoteca._players import Bot, check
from ludoteca._view import World, permutations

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
    """`size` games, each in a slot of its own. One that ends is started afresh.

    The caller plays every seat. With a built-in `opponent`, the caller plays one and the bot the
    others, a partner's too. Without a `seat`, that one is drawn for each game.
    """

    def __init__(
        self,
        spec: str,
        size: int,
        *,
        seed: int | None = None,
        opponent: str | Bot | None = None,
        seat: int | None = None,
        _restarts_next_step: bool = False,
        _illegal_loses: bool = False,
    ) -> None:
        game = Game(spec)
        if not isinstance(opponent, str | Bot | None):
            raise TypeError(f"a batch's opponent is a built-in bot's spec, not {opponent!r}")
        if seat is not None and opponent is None:
            raise ValueError("without an opponent you play every seat, so give both or no seat")
        self.spec, self.size = game.spec, within("size", size, 1, MAX_GAMES)
        options = {
            "spec": self.spec,
            "size": self.size,
            "opponent": None if opponent is None else check(opponent, spec),
            "seat": None if seat is None else within("a seat", seat, 0, game.seats - 1),
            "restarts_next_step": _restarts_next_step,
            "illegal_loses": _illegal_loses,
        }
        self._inner = _core.Batch(json.dumps(options))
        shape, _, self.actions = game.view()._sight.layout()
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

    def observe(self) -> Step:
        """The games as they stand, with no rewards."""
        return self._shaped(self._inner.observe())

    def random_actions(self) -> NDArray[np.int64]:
        """A random legal action for each game."""
        return self._inner.random_actions()

    def load(self, slot: int, game: Game | World) -> None:
        """Puts a copy of an unfinished game in a slot. It must be the turn of `seat`, if that is set."""
        if isinstance(game, Game):
            self._inner.load_table(self._slot(slot), game._inner)
        elif isinstance(game, World):
            self._inner.load_world(self._slot(slot), game._inner)
        else:
            raise TypeError(f"a slot is loaded from a Game or a World, not {game!r}")

    def copy_slots(self, sources: ArrayLike, targets: ArrayLike) -> None:
        """As `slots[targets] = slots[sources]` would. One source can fill many targets."""
        froms, tos = (
            [self._slot(it) for it in np.ravel(slots).tolist()] for slots in (sources, targets)
        )
        if len(froms) not in (1, len(tos)):
            raise ValueError(f"there are {len(froms)} sources, but {len(tos)} targets")
        self._inner.copy_slots(froms * len(tos) if len(froms) == 1 else froms, tos)

    def world(self, slot: int) -> World:
        """A copy of the game in a slot, secrets and all."""
        return World(self._inner.world(self._slot(slot)))

    def permutations(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """`View.symmetries` as indices, `cells` and `actions`, for arrays of many positions.

        Under symmetry k, observations become `observations.reshape(n, -1)[:, cells[k]]`, and
        masks or policies become `policies[:, actions[k]]`.
        """
        return permutations(self.spec)

    def copy(self) -> Batch:
        """A copy that goes its own way."""
        twin = Batch.__new__(Batch)
        vars(twin).update(vars(self), _inner=self._inner.copy())
        return twin

    def __copy__(self) -> Batch:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Batch:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_inner": self._inner.save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _inner=_core.Batch.restore(state["_inner"]))

    def __len__(self) -> int:
        return self.size

    def __repr__(self) -> str:
        return f"<Batch of {self.size} games of {self.spec}>"

    def _slot(self, slot: int) -> int:
        return within("a slot", slot, 0, self.size - 1)

    def _shaped(self, arrays: _core._Arrays) -> Step:
        observations, masks, seats, rewards, ended = arrays
        return Step(
            observations.reshape(self.size, *self.shape),
            masks.view(np.bool_).reshape(self.size, -1),
            seats,
            rewards.reshape(self.size, -1),
            ended,
        )
