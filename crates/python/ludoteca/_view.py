"""What one seat knows, and the worlds that fit it."""

from __future__ import annotations

import json
from functools import cached_property, lru_cache
from random import Random
from typing import Any, Generic, Literal, NamedTuple, SupportsIndex, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from ludoteca import _core
from ludoteca._drawing import svg
from ludoteca._numbers import seed_of, within

Move: TypeAlias = str | SupportsIndex
"""A move's text, or its action."""


class Symmetry(NamedTuple):
    """A position turned or mirrored, or with its suits renamed."""

    observation: NDArray[np.uint8]
    actions: NDArray[np.intp]
    """A permutation: the mask or the policy that goes with this observation is `policy[actions]`."""


@lru_cache(8)
def permutations(spec: str) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The indices of the cells and of the actions, a row for each symmetry."""
    sight = _core.Table(spec, 0, None).sight(0)
    cells, actions = (it.astype(np.intp) for it in sight.symmetries())
    count = len(actions) // sight.layout()[2]
    cells.flags.writeable = actions.flags.writeable = False
    return cells.reshape(count, -1), actions.reshape(count, -1)


class View:
    """What one seat knows at one moment. It holds nothing that the seat cannot see."""

    def __init__(self, _sight: _core.Sight, _seed: int | None = None) -> None:
        self._sight, self._seed = _sight, _seed

    @property
    def spec(self) -> str:
        """The game and its options, in their shortest form."""
        return self._sight.spec()

    @property
    def seat(self) -> int | None:
        """Whose view it is; None for a spectator's."""
        return self._sight.seat()

    @property
    def moves(self) -> list[str]:
        """The moves so far. A view of a `World` has none."""
        return self._sight.moves()

    @property
    def position(self) -> str | None:
        """What the seat sees, in the game's notation; None in a card game."""
        return self._sight.position()

    @cached_property
    def data(self) -> dict[str, Any]:
        """The same as data: the JSON `view` of the game's page."""
        return dict(json.loads(self._sight.scene()))

    @cached_property
    def random(self) -> Random:
        """A generator for a bot's choices. In a match it follows from the match's seed."""
        return Random(self._seed)

    def legal_moves(self) -> list[str]:
        """The seat's moves; none unless it is to move."""
        return self._sight.legal()

    def observation(self) -> NDArray[np.uint8]:
        """The view as an array."""
        return self._sight.observation().reshape(self._sight.layout()[0])

    def action_mask(self) -> NDArray[np.bool_]:
        """Which actions are legal."""
        return self._sight.mask().view(np.bool_)

    def symmetries(self) -> list[Symmetry]:
        """The observation under each symmetry of the rules, the identity first."""
        (cells, actions), observation = permutations(self.spec), self.observation()
        images = observation.reshape(-1)[cells].reshape(-1, *observation.shape)
        return list(map(Symmetry, images, actions))

    def move_of(self, action: SupportsIndex) -> str:
        """The text of an action, which need not be legal."""
        return self._sight.move_of(within("an action", action, 0, self._sight.layout()[2] - 1))

    def action_of(self, move: str) -> int | None:
        """The action of a legal move. A flag or a chord in Minesweeper has none."""
        return self._sight.action_of(move)

    def sample(self, seed: int | None = None) -> World:
        """One of the worlds that fit the view. Without a seed it is drawn from `random`."""
        return World(
            self._sight.sample(self.random.getrandbits(64) if seed is None else seed_of(seed))
        )

    def __copy__(self) -> View:
        twin = View(self._sight)
        twin.random.setstate(self.random.getstate())
        return twin

    def __deepcopy__(self, memo: object) -> View:
        return self.__copy__()

    def __getstate__(self) -> dict[str, Any]:
        # A generator's state is large, so it is kept only once it has been used.
        generator = {name: vars(self)[name] for name in vars(self).keys() & {"_seed", "random"}}
        if world := self._sight.world():
            return generator | {"world": World(world), "seat": self.seat}
        return generator | {"spec": self.spec, "sight": self._sight.save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "world" in state:
            self._sight = state.pop("world")._inner.sight(state.pop("seat"))
        else:
            self._sight = _core.Sight.restore(state.pop("spec"), state.pop("sight"))
        vars(self).update(state)

    def __str__(self) -> str:
        return self._sight.text()

    def __repr__(self) -> str:
        return f"<View of {self.spec} for seat {self.seat}>"

    def _repr_svg_(self) -> str | None:
        return svg(self.data)


Inner = TypeVar("Inner", _core.Table, _core.World)


class State(Generic[Inner]):
    """What a `Game` and a `World` can both do."""

    _inner: Inner

    @property
    def seats(self) -> int:
        """The number of seats."""
        return self._inner.seats()

    @property
    def to_move(self) -> int | None:
        """The seat whose turn it is; None at the end."""
        return self._inner.to_move()

    @property
    def is_over(self) -> bool:
        """Whether it has ended."""
        return self._inner.to_move() is None

    @property
    def winners(self) -> list[int] | None:
        """The seats that won; None before the end."""
        return self._inner.winners()

    @property
    def rewards(self) -> list[float]:
        """For each seat: 1 for a win, -1 for a loss, and 0 for a draw or before the end."""
        winners, seats = self.winners, self.seats
        if winners is None or (not winners and seats > 1):
            return [0.0] * seats
        return [1.0 if seat in winners else -1.0 for seat in range(seats)]

    def view(self, seat: int | Literal["mover"] | None = "mover") -> View:
        """What a seat sees: by default the mover or, at the end, seat 0. None is a spectator."""
        if seat == "mover":
            seat = self.to_move or 0
        elif seat is not None:
            seat = within("a seat", seat, 0, self.seats - 1)
        return View(self._inner.sight(seat))

    def legal_moves(self) -> list[str]:
        """The moves of the seat to move."""
        return self.view().legal_moves()

    def play(self, move: Move) -> None:
        """Plays a move or an action. An illegal one raises ValueError and changes nothing."""
        self._inner.play(move if isinstance(move, str) else self.view().move_of(move))

    def __str__(self) -> str:
        return str(self.view())

    def _repr_svg_(self) -> str | None:
        return self.view()._repr_svg_()


class World(State[_core.World]):
    """A whole state with no record, to search in. `View.sample` makes one.

    Two are equal if they hold the same position, whatever moves led to it. As a world can change,
    use its `key` in a dictionary or a set.
    """

    def __init__(self, _inner: _core.World) -> None:
        self._inner = _inner

    @property
    def key(self) -> int:
        """A 64-bit hash of the position, secrets included. It can differ between releases."""
        return self._inner.key() & 2**64 - 1

    def legal_moves(self) -> list[str]:
        """The moves of the seat to move."""
        return self._inner.legal()

    def play(self, move: Move) -> None:
        """Plays a move or an action. An illegal one raises ValueError and changes nothing."""
        if isinstance(move, str):
            self._inner.play(move)
        else:
            self._inner.play_action(within("an action", move, -(2**63), 2**63 - 1))

    def copy(self) -> World:
        """A copy that goes its own way."""
        return World(self._inner.copy())

    def playout(self, seed: int | None = None) -> list[float]:
        """Plays this world to its end at random, and returns the rewards. To keep it, copy it first."""
        self._inner.playout(seed_of(seed))
        return self.rewards

    def __copy__(self) -> World:
        return self.copy()

    def __deepcopy__(self, memo: object) -> World:
        return self.copy()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, World):
            return NotImplemented
        return (self._inner.spec(), self._inner.key()) == (other._inner.spec(), other._inner.key())

    def __getstate__(self) -> tuple[str, str]:
        return self._inner.spec(), self._inner.save()

    def __setstate__(self, state: tuple[str, str]) -> None:
        self._inner = _core.World.restore(*state)

    def __repr__(self) -> str:
        return f"<World of {self._inner.spec()} with key {self.key:016x}>"
