"""AlphaZero's tree search, with the caller's evaluator."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from numbers import Real
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ludoteca import _core
from ludoteca._batch import Batch
from ludoteca._numbers import seed_of, within
from ludoteca._view import View

Evaluator: TypeAlias = Callable[[NDArray[np.uint8], NDArray[np.bool_]], tuple[ArrayLike, ArrayLike]]
"""From observations and action masks, a row for each position, to priors and values."""

MAX_SIMULATIONS, MAX_WORLDS, MAX_EXPLORATION = 10_000_000, 10_000, 1000
# The Dirichlet noise's concentration, summed over the legal actions. It suits any number of them.
CONCENTRATION = 10.0


class SearchResult(NamedTuple):
    """A row for each position."""

    visits: NDArray[np.int64]
    """The simulations that began with each action."""
    values: NDArray[np.float32]
    """Their mean result for the seat to move, from -1 to 1."""


class Search:
    """PUCT over many positions at once. The trees are in Rust, which runs without the GIL.

    `evaluate(observations, action_masks)` is given up to one leaf of each tree. It returns their
    priors, as probabilities of the actions, and their values for the seat to move, from -1 to 1.

    `exploration` is the weight of the priors. `noise` is the share of a root's priors that Dirichlet
    noise replaces: 0.25 is usual in self-play. In a game with secrets, the simulations are divided
    among `worlds` samples of what the seat cannot see.

    `seed` decides the noise, the worlds and the order of actions whose priors are equal.

    A search is also a player: called with a view, it returns the most visited action. Ties go by
    the results, and then by the priors. In a match it takes its seed from the match.
    """

    def __init__(
        self,
        evaluate: Evaluator,
        simulations: int = 200,
        *,
        exploration: float = 1.5,
        noise: float = 0.0,
        worlds: int = 8,
        seed: int | None = None,
    ) -> None:
        if not callable(evaluate):
            raise TypeError(f"evaluate is a function of observations and masks, not {evaluate!r}")
        self._evaluate, self._noise = evaluate, _real("noise", noise, 1)
        self._options = (
            within("simulations", simulations, 1, MAX_SIMULATIONS),
            within("worlds", worlds, 1, MAX_WORLDS),
            _real("exploration", exploration, MAX_EXPLORATION),
        )
        self._rng, self._is_seeded = np.random.default_rng(seed_of(seed)), seed is not None

    def run(self, positions: Batch | View | Iterable[View]) -> SearchResult:
        """Searches each game of a batch, or views of one spec, from what the seat to move sees."""
        visits, totals, _ = self._run(positions, self._rng)
        return SearchResult(visits.astype(np.int64), totals.sum(1) / self._options[0])

    def __call__(self, view: View) -> int:
        if not isinstance(view, View):
            raise TypeError(f"a player is given one View, not {type(view).__name__}")
        is_in_match = view._seed is not None
        rng = np.random.default_rng(view.random.getrandbits(64)) if is_in_match else self._rng
        visits, totals, priors = self._run(view, rng)
        # The last key decides first.
        return int(np.lexsort([rng.random(visits.size), priors[0], totals[0], visits[0]])[-1])

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        # Otherwise all the workers that are sent one search would play the same games.
        if not self._is_seeded:
            self._rng = np.random.default_rng()

    def __repr__(self) -> str:
        return f"<Search of {self._options[0]} simulations>"

    def _run(
        self, positions: Batch | View | Iterable[View], rng: np.random.Generator
    ) -> tuple[NDArray[np.uint32], NDArray[np.float32], NDArray[np.float32]]:
        """For each action: its visits, the sum of their results, and its prior in each tree."""
        seed = int(rng.integers(2**63))
        if isinstance(positions, Batch):
            trees = _core.Search.of_batch(positions._inner, self._options, seed)
            shape, actions = list(positions.shape), positions.actions
        else:
            sights = _sights(positions)
            trees = _core.Search.of_sights(sights, self._options, seed)
            shape, _, actions = sights[0].layout()
        rows, at_roots = (-1, *shape), np.empty(0, np.float32)
        while (leaves := trees.select())[1].size:
            masks = leaves[1].view(bool).reshape(-1, actions)
            priors, values = _checked(self._evaluate(leaves[0].reshape(rows), masks), masks)
            if not at_roots.size:
                at_roots = priors.copy()
                priors = _with_noise(priors, masks, self._noise, rng) if self._noise else priors
            trees.expand(priors.ravel(), values)
        visits, totals = trees.result()
        return visits.reshape(-1, actions), totals.reshape(-1, actions), at_roots


def _real(name: str, value: float, highest: float) -> float:
    if not isinstance(value, Real):
        raise TypeError(f"{name} is a number, not {type(value).__name__}")
    if not 0 <= float(value) <= highest:
        raise ValueError(f"{name} is from 0 to {highest}, not {value}")
    return float(value)


def _sights(positions: View | Iterable[View]) -> list[_core.Sight]:
    views = list(positions) if isinstance(positions, Iterable) else [positions]
    if not views:
        raise ValueError("there is no view to search")
    for view in views:
        if not isinstance(view, View):
            raise TypeError(
                f"a search is given a Batch or views, such as game.view(), not {type(view).__name__}"
            )
    return [view._sight for view in views]


def _checked(
    answer: tuple[ArrayLike, ArrayLike], masks: NDArray[np.bool_]
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    if not isinstance(answer, (tuple, list)) or len(answer) != 2:
        raise TypeError(f"evaluate returns (priors, values), not {type(answer).__name__}")
    priors = np.ascontiguousarray(answer[0], np.float32)
    values = np.ascontiguousarray(answer[1], np.float32).ravel()
    if priors.shape != masks.shape:
        raise ValueError(f"the priors must have the shape {masks.shape}, not {priors.shape}")
    if len(values) != len(masks):
        raise ValueError(
            f"the values must have the shape ({len(masks)},), not {np.shape(answer[1])}"
        )
    return priors, values


def _with_noise(
    priors: NDArray[np.float32], masks: NDArray[np.bool_], share: float, rng: np.random.Generator
) -> NDArray[np.float32]:
    priors = np.where(masks, priors, 0)
    if not (priors >= 0).all():
        # The next step says what is wrong with them.
        return priors
    gammas = rng.gamma(masks * CONCENTRATION / masks.sum(1, keepdims=True).clip(1))
    own, noise = (it / it.sum(1, keepdims=True).clip(1e-30) for it in (priors, gammas))
    return np.asarray((1 - share) * own + share * noise, np.float32)
