"""The ways in which the solver can run a beam."""

from typing import NamedTuple

from tilehall.games.unscramble.solver.beam import Beam
from tilehall.games.unscramble.solver.budget import Budget
from tilehall.games.unscramble.solver.costs import UNIFORM, CostWeights, pricer_for
from tilehall.games.unscramble.solver.insertion import InsertionBeam
from tilehall.games.unscramble.solver.model import Array, PuzzleModel
from tilehall.games.unscramble.solver.transport import transport

AnyBeam = Beam | InsertionBeam


class Method(NamedTuple):
    weights: CostWeights
    inserts: bool = False
    """Whether moves are added anywhere in the solution, and not only at its end."""
    transport_moves: float = 0
    """About how many moves `transport` may make before the beam starts."""

    def beam(self, model: PuzzleModel, start: Array, budget: Budget) -> AnyBeam:
        pricer = pricer_for(model, self.weights)
        if self.inserts:
            return InsertionBeam(model, pricer, start)
        opening = transport(model, start, self.transport_moves, budget) if self.transport_moves else []
        return Beam(model, pricer, start, opening, prefer_far_moves=self.weights == UNIFORM)


APPENDING, INSERTING = Method(UNIFORM), Method(UNIFORM, inserts=True)
