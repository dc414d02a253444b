"""Learns Snort from nothing by AlphaZero's method, with NumPy alone, and rates itself."""

import argparse
import sys
from collections import deque
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

import ludoteca

GAME, GAMES, SIMULATIONS = "snort", 256, 64
WIDTH, MINIBATCH, LEARNING_RATE = 256, 256, 0.001
BUFFER, MINIBATCHES_PER_STEP = 50_000, 8

Floats = NDArray[np.float32]
Sample = tuple[NDArray[np.uint8], NDArray[np.bool_], Floats, float]
"""An observation, its action mask, the search's policy, and a value."""

rng = np.random.default_rng(1)
batch = ludoteca.Batch(GAME, GAMES, seed=1)
cells, actions = batch.permutations()


class Network:
    """Two hidden layers. The outputs are a logit for each action, and then the value."""

    def __init__(self) -> None:
        sizes = [cells.shape[1], WIDTH, WIDTH, batch.actions + 1]
        self.weights = [rng.normal(0, m**-0.5, (m, n)).astype("f") for m, n in pairwise(sizes)]
        self.biases = [np.zeros(n, "f") for n in sizes[1:]]
        self.moments = [np.zeros((2, *it.shape), "f") for it in self.weights + self.biases]

    def __call__(
        self, observations: NDArray[np.uint8], masks: NDArray[np.bool_]
    ) -> tuple[Floats, Floats]:
        """The priors and the values. It keeps each layer's input for `learn`."""
        self.inputs, x = [], observations.reshape(len(masks), -1).astype("f")
        for weights, biases in zip(self.weights, self.biases):
            self.inputs.append(np.maximum(x, 0))
            x = self.inputs[-1] @ weights + biases
        logits = np.where(masks, x[:, :-1], -np.inf)
        priors = np.exp(logits - logits.max(1, keepdims=True))
        return priors / priors.sum(1, keepdims=True), np.tanh(x[:, -1])

    def learn(
        self,
        observations: NDArray[np.uint8],
        masks: NDArray[np.bool_],
        policies: Floats,
        results: Floats,
    ) -> None:
        """One step of Adam, on the cross-entropy of the priors and of the value."""
        priors, values = self(observations, masks)
        error = np.column_stack([priors - policies, values - results]) / len(masks)
        of_weights, of_biases = [], []
        for weights, inputs in zip(self.weights[::-1], self.inputs[::-1]):
            of_weights.append(inputs.T @ error)
            of_biases.append(error.sum(0))
            error = error @ weights.T * (inputs > 0)
        parameters, gradients = self.weights + self.biases, of_weights[::-1] + of_biases[::-1]
        for parameter, gradient, (mean, square) in zip(parameters, gradients, self.moments):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 + 1e-16 - square)
            parameter -= LEARNING_RATE * mean / np.sqrt(square)


def train(network: Network, steps: int) -> None:
    """Plays against itself, and learns to predict the search's visits and each game's result."""
    search, step = ludoteca.Search(network, SIMULATIONS, noise=0.25, seed=1), batch.reset()
    # A position waits with its game until the result is known, and then joins the replay buffer.
    games: list[list[tuple[int, Sample]]] = [[] for _ in range(GAMES)]
    buffer: deque[Sample] = deque(maxlen=BUFFER)
    for number in range(1, steps + 1):
        visits, values = search.run(batch)
        policies = (visits / SIMULATIONS).astype("f")
        samples = zip(step.observations.reshape(GAMES, -1), step.action_masks, policies, values)
        for game, seat, sample in zip(games, step.seats, samples):
            game.append((seat, sample))
        # Each move is drawn in proportion to its visits.
        step = batch.step((visits.cumsum(1) > rng.integers(SIMULATIONS, size=(GAMES, 1))).argmax(1))
        for slot in np.flatnonzero(step.ended):
            for seat, (observation, mask, policy, value) in games[slot]:
                # The search's value is less noisy than the result, and the result is unbiased.
                buffer.append((observation, mask, policy, (value + step.rewards[slot, seat]) / 2))
            games[slot] = []
        for _ in range(MINIBATCHES_PER_STEP if buffer else 0):
            drawn = [buffer[at] for at in rng.integers(len(buffer), size=MINIBATCH)]
            observations, masks, targets, results = map(np.array, zip(*drawn))
            k = rng.integers(len(cells))
            turned = observations[:, cells[k]], masks[:, actions[k]], targets[:, actions[k]]
            network.learn(*turned, results)
        if number % 100 == 0:
            print(f"Step {number} of {steps}", file=sys.stderr)


def rate(network: Network) -> ludoteca.Result:
    return ludoteca.match(GAME, ludoteca.Search(network, SIMULATIONS), "level2", games=200, seed=2)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", type=int, nargs="?", default=1000, help="moves in each game slot")
    steps, network = parser.parse_args().steps, Network()
    print(f"Before training:\n{rate(network)}\n")
    train(network, steps)
    print(f"After training:\n{rate(network)}")
