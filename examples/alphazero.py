"""Learns Snort from nothing by AlphaZero's method, with NumPy alone, and rates itself.

python examples/alphazero.py [MOVES]
"""

import sys
from collections import deque
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

import ludoteca

GAME, GAMES, SIMULATIONS = "snort", 256, 64
WIDTH, MINIBATCH, LEARNING_RATE = 256, 256, 0.001
# So many steps of the batch are remembered, and each is followed by so many minibatches.
MEMORY, UPDATES = 200, 8
Floats = NDArray[np.float32]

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


def train(network: Network, moves: int) -> None:
    """Plays against itself, and learns to predict the search's visits and each game's result."""
    search = ludoteca.Search(network, SIMULATIONS, noise=0.25, seed=1)
    # For each slot, the positions of the game in progress; then those whose result is known.
    open_games: list[list[tuple[ludoteca.Step, Floats, Floats]]] = [[] for _ in range(GAMES)]
    memory: deque[tuple[NDArray[np.uint8], NDArray[np.bool_], Floats, float]]
    memory = deque(maxlen=MEMORY * GAMES)
    step, games = batch.reset(), 0
    for number in range(1, moves + 1):
        visits, values = search.run(batch)
        policies = (visits / SIMULATIONS).astype("f")
        for game in open_games:
            game.append((step, policies, values))
        # Each move is drawn in proportion to its visits.
        step = batch.step((visits.cumsum(1) > rng.integers(SIMULATIONS, size=(GAMES, 1))).argmax(1))
        for slot in np.flatnonzero(step.ended):
            for then, policies, values in open_games[slot]:
                # The search's value is less noisy than the result, and the result is unbiased.
                result = (step.rewards[slot, then.seats[slot]] + values[slot]) / 2
                seen = then.observations[slot].ravel().copy(), then.action_masks[slot].copy()
                memory.append((*seen, policies[slot].copy(), result))
            open_games[slot], games = [], games + 1
        for _ in range(UPDATES if memory else 0):
            drawn = [memory[at] for at in rng.integers(len(memory), size=MINIBATCH)]
            observations, masks, targets, results = map(np.array, zip(*drawn))
            k = rng.integers(len(cells))
            turned = observations[:, cells[k]], masks[:, actions[k]], targets[:, actions[k]]
            network.learn(*turned, results)
        if number % 100 == 0:
            print(f"{number} of {moves} moves, {games} games", file=sys.stderr)


if __name__ == "__main__":
    network = Network()
    for moves in 0, int(sys.argv[1]) if len(sys.argv) > 1 else 1000:
        train(network, moves)
        print(f"After {moves} moves in each of {GAMES} slots:")
        player = ludoteca.Search(network, SIMULATIONS)
        print(ludoteca.match(GAME, player, "level2", games=200, seed=2), end="\n\n")
