"""Reviews a game: each seat's chance to win at every step, and the turns that cost the most.

`turns` splits the game, `losses` searches each turn for a better line, and `words` describes that.
"""

from tilehall.review.reviewing import Review, Reviewer, TurningPoint, review

__all__ = ["Review", "Reviewer", "TurningPoint", "review"]
