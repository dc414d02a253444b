"""Trains a Brisca agent by policy gradient, with NumPy alone, and rates it.

python examples/brisca_agent.py [ROUNDS]
"""

import sys

import numpy as np
from numpy.typing import NDArray

import ludoteca

GAMES, HIDDEN, LEARNING_RATE = 512, 64, 0.01
Floats = NDArray[np.float32]

rng = np.random.default_rng(1)
RANKS, SUITS = np.arange(40) % 10, np.arange(40) // 10
weights = [rng.normal(0, 0.3, shape).astype(np.float32) for shape in [(27, HIDDEN), (HIDDEN,)]]


def encode(observations: NDArray[np.uint8]) -> tuple[NDArray[np.intp], Floats]:
    """The three cards in each hand, and the features of each. docs/python.md has the layout."""
    hand, trumps, _, trick = observations[:, :160].reshape(-1, 4, 40).transpose(1, 0, 2)
    cards, led = np.argsort(1 - hand, kind="stable")[:, :3], trick.argmax(1)[:, None]
    follows, stock = trick.any(1, keepdims=True), observations[:, -1:] / 34
    is_trump = [np.take_along_axis(trumps, it, 1) for it in (cards, led)]
    same_suit = SUITS[cards] == SUITS[led]
    features = [is_trump[0], is_trump[1] * follows, same_suit * follows]
    features += [follows, stock, stock == 0, 1]
    features += [RANKS[cards] == rank for rank in range(10)]
    features += [(RANKS[led] == rank) * follows for rank in range(10)]
    return cards, np.stack(np.broadcast_arrays(*features), -1).astype(np.float32)


def forward(features: Floats) -> tuple[Floats, Floats]:
    """The policy network: its hidden layer, and a logit for each card."""
    hidden = np.maximum(features @ weights[0], 0)
    return hidden, hidden @ weights[1]


def agent(view: ludoteca.View) -> int:
    cards, features = encode(view.observation()[None])
    logits = np.where(view.action_mask()[cards], forward(features)[1], -np.inf)
    return int(cards[0, logits.argmax()])


def train(rounds: int) -> None:
    """REINFORCE with RMSProp. Each round plays one deal in every game of the batch."""
    batch, games = ludoteca.Batch("brisca:match=off", GAMES, seed=1), np.arange(GAMES)
    step, mean_squares = batch.reset(), [np.zeros_like(it) for it in weights]
    for number in range(1, rounds + 1):
        trajectory: list[tuple[NDArray[np.uint8], Floats, Floats, Floats]] = []
        while not trajectory or not step.ended.all():
            cards, features = encode(step.observations)
            hidden, logits = forward(features)
            logits[~np.take_along_axis(step.action_masks, cards, 1)] = -np.inf
            chosen = (logits + rng.gumbel(size=logits.shape)).argmax(1)
            policy = np.exp(logits - logits.max(1, keepdims=True))
            policy /= policy.sum(1, keepdims=True)
            # The gradient of the chosen card's log probability with respect to the logits.
            log_prob_gradient = np.eye(3, dtype=np.float32)[chosen] - policy
            trajectory.append((step.seats, features, hidden, log_prob_gradient))
            step = batch.step(cards[games, chosen])
        gradients = [np.zeros_like(it) for it in weights]
        for seats, features, hidden, log_prob_gradient in trajectory:
            logit_gradient = log_prob_gradient * step.rewards[games, seats, None]
            scaled = features * logit_gradient[..., None]
            gradients[0] += np.tensordot(scaled, hidden > 0, ([0, 1], [0, 1])) * weights[1]
            gradients[1] += np.tensordot(logit_gradient, hidden, 2)
        for weight, gradient, mean_square in zip(weights, gradients, mean_squares):
            mean_square += (gradient**2 - mean_square) / min(number, 50)
            weight += LEARNING_RATE * gradient / np.sqrt(mean_square + 1e-6)


if __name__ == "__main__":
    train(int(sys.argv[1]) if len(sys.argv) > 1 else 500)
    print(ludoteca.match("brisca", agent, "v0.11.3", games=400, seed=2))
