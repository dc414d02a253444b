"""Trains a Brisca agent by policy gradient, with NumPy alone, and rates it.

python examples/brisca_agent.py [ROUNDS]
"""

import sys

import numpy as np
from numpy.typing import NDArray

import ludoteca

GAMES, HIDDEN, RATE = 512, 64, 0.01
Floats = NDArray[np.float32]

rng = np.random.default_rng(1)
RANKS, SUITS = np.arange(40) % 10, np.arange(40) // 10
weights = [rng.normal(0, 0.3, shape).astype(np.float32) for shape in [(27, HIDDEN), (HIDDEN,)]]


def describe(observations: NDArray[np.uint8]) -> tuple[NDArray[np.intp], Floats]:
    """The three cards in each hand, and what matters about each. See the layout in the manual."""
    hand, trumps, _, trick = observations[:, :160].reshape(-1, 4, 40).transpose(1, 0, 2)
    cards, led = np.argsort(1 - hand, kind="stable")[:, :3], trick.argmax(1)[:, None]
    follows, stock = trick.any(1, keepdims=True), observations[:, -1:] / 34
    is_trump = [np.take_along_axis(trumps, it, 1) for it in (cards, led)]
    same_suit = SUITS[cards] == SUITS[led]
    facts = [is_trump[0], is_trump[1] * follows, same_suit * follows, follows, stock, stock == 0, 1]
    facts += [RANKS[cards] == rank for rank in range(10)]
    facts += [(RANKS[led] == rank) * follows for rank in range(10)]
    return cards, np.stack(np.broadcast_arrays(*facts), -1).astype(np.float32)


def judge(facts: Floats) -> tuple[Floats, Floats]:
    hidden = np.maximum(facts @ weights[0], 0)
    return hidden, hidden @ weights[1]


def agent(view: ludoteca.View) -> int:
    cards, facts = describe(view.observation()[None])
    worths = np.where(view.action_mask()[cards], judge(facts)[1], -np.inf)
    return int(cards[0, worths.argmax()])


def train(rounds: int) -> None:
    """Each round plays a deal in every game, and makes the winners' cards likelier."""
    batch, games = ludoteca.Batch("brisca:match=off", GAMES, seed=1), np.arange(GAMES)
    step, spreads = batch.reset(), [np.zeros_like(it) for it in weights]
    for number in range(1, rounds + 1):
        plays: list[tuple[NDArray[np.uint8], Floats, Floats, Floats]] = []
        while not plays or not step.ended.all():
            cards, facts = describe(step.observations)
            hidden, worths = judge(facts)
            worths[~np.take_along_axis(step.action_masks, cards, 1)] = -np.inf
            chosen = (worths + rng.gumbel(size=worths.shape)).argmax(1)
            odds = np.exp(worths - worths.max(1, keepdims=True))
            surprise = np.eye(3, dtype=np.float32)[chosen] - odds / odds.sum(1, keepdims=True)
            plays.append((step.seats, facts, hidden, surprise))
            step = batch.step(cards[games, chosen])
        slopes = [np.zeros_like(it) for it in weights]
        for seats, facts, hidden, surprise in plays:
            push = surprise * step.rewards[games, seats, None]
            slopes[0] += (
                np.tensordot(facts * push[..., None], hidden > 0, ([0, 1], [0, 1])) * weights[1]
            )
            slopes[1] += np.tensordot(push, hidden, 2)
        for weight, slope, spread in zip(weights, slopes, spreads):
            spread += (slope**2 - spread) / min(number, 50)
            weight += RATE * slope / np.sqrt(spread + 1e-6)


if __name__ == "__main__":
    train(int(sys.argv[1]) if len(sys.argv) > 1 else 500)
    print(ludoteca.match("brisca", agent, "v0.11.3", games=400, seed=2))
