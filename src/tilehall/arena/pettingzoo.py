"""A game as a PettingZoo environment. It needs the `rl` extra, and a game that has an `Encoding`."""

import math
import operator
from typing import Any

import numpy as np

from tilehall.arena.extras import needs_extra
from tilehall.arena.match_factory import MatchFactory
from tilehall.core.encoding import Array, numbered
from tilehall.core.errors import BadInput, IllegalAction, MalformedAction
from tilehall.core.quoting import quote
from tilehall.core.rng import secret_seed
from tilehall.core.seeds import derive_seed
from tilehall.core.validation import whole_number

with needs_extra("rl", "a PettingZoo environment"):
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

# Observations are plain counts. Only a pack with runaway cards could reach this.
_MAX_OBSERVED = 10_000
_RENDER_MODES = "ansi", "human"

Observation = dict[str, Any]


def env(
    game: str, *, render_mode: str | None = None, max_steps: int | None = None, **options: Any
) -> OrderEnforcingWrapper[str, Observation, int | None]:
    """Makes an environment with the options of `tilehall.new`. Games are truncated after `max_steps`."""
    return OrderEnforcingWrapper(TilehallEnv(game, render_mode=render_mode, max_steps=max_steps, **options))


class TilehallEnv(AECEnv[str, Observation, int | None]):
    def __init__(
        self, game: str, *, render_mode: str | None = None, max_steps: int | None = None, **options: Any
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        if render_mode not in (None, *_RENDER_MODES):
            raise BadInput(f"render_mode: it should be 'ansi', 'human' or None, not {quote(render_mode)}")
        if max_steps is not None and whole_number("max_steps", max_steps) < 1:
            raise BadInput(f"max_steps: it should be a whole number from 1, not {quote(max_steps)}")
        self.render_mode, self._max_steps = render_mode, max_steps or math.inf
        self._factory, self._next_seed = MatchFactory(game, options), secret_seed()
        self.match = self._factory.new_match(0)
        """The match in play, including its hidden cards."""
        encoding = self.match.game.encoding(self.match.setup, options, self._factory.files())
        if encoding is None:
            raise BadInput(f"{self.match.game.title} has no encoding as arrays")
        self.encoding = encoding
        self.metadata = {
            "name": f"{game}_v{self.match.game.rules_version}",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.actions = tuple(self.encoding.actions)
        """The action at each index."""
        self.indices = numbered(self.actions)
        """The index of each action."""
        self._part_ends = np.cumsum([math.prod(shape) for shape in self.encoding.shapes.values()])
        self.possible_agents = [f"player_{seat}" for seat in range(self.match.seats)]
        # Each agent has its own spaces, so that they can be seeded separately.
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-_MAX_OBSERVED, _MAX_OBSERVED, (self._part_ends[-1],), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def split(self, observation: Array) -> dict[str, Array]:
        """The named parts of a flat observation, in their own shapes. They share its memory."""
        pieces = zip(self.encoding.shapes.items(), np.split(observation, self._part_ends[:-1]), strict=True)
        return {name: piece.reshape(shape) for (name, shape), piece in pieces}

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts the match that `tilehall.new` gives for the seed. Later unseeded resets follow from it."""
        self.match = self._factory.new_match(self._next_seed if seed is None else seed)
        self._next_seed = derive_seed(self.match.seed, "next")
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.match.to_move or 0]

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent)
        observation = np.zeros(self._part_ends[-1], np.float32)
        self.encoding.fill(self.split(observation), self.match.setup, self.match.view(seat))
        mask = np.zeros(len(self.actions), np.int8)
        # Another seat's actions would show its hand.
        if seat == self.match.to_move:
            mask[[self.indices[action] for action in self.match.legal_actions()]] = 1
        return {"observation": observation.clip(-_MAX_OBSERVED, _MAX_OBSERVED), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """An action that is masked out raises IllegalAction, and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.match.play(self._action_at(action))
        if (seat := self.match.to_move) is None:
            self._give_rewards()
        else:
            self.agent_selection = self.possible_agents[seat]
            if len(self.match.steps) >= self._max_steps:
                self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def _action_at(self, action: Any) -> str:
        try:
            index = operator.index(action)
        except TypeError:
            raise MalformedAction(f"an action is an index, not {quote(action)}") from None
        if index not in range(len(self.actions)):
            raise IllegalAction(f"there is no action {index}; the last is {len(self.actions) - 1}")
        return self.actions[index]

    def _give_rewards(self) -> None:
        """A sole winner gets 1, a win shared by all gets 0, and the rewards add up to 0."""
        outcome, seats = self.match.outcome, self.match.seats
        assert outcome is not None
        winners = outcome.winners or range(seats)
        for seat, agent in enumerate(self.possible_agents):
            share = (seat in winners) / len(winners)
            self.rewards[agent] = (share * seats - 1) / (seats - 1) if seats > 1 else len(outcome.winners)
            self.terminations[agent] = True
            self.infos[agent] = {"score": outcome.scores[seat]}
        self._accumulate_rewards()

    def render(self) -> str | None:
        """Returns or prints what a spectator sees."""
        if self.render_mode == "ansi":
            return str(self.match)
        if self.render_mode == "human":
            print(self.match)
        else:
            logger.warn("To render, make the environment with render_mode='ansi' or 'human'.")
        return None

    def close(self) -> None:
        """Does nothing, since the environment holds no window, file or process."""
