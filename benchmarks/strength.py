"""How often each level beats the others, and how fair the games are. It takes an hour or two."""

import argparse
from typing import NamedTuple

from tilehall import arena


class Contest(NamedTuple):
    game: str
    bots: str
    games: int
    factions: str | None = None


_LEVEL_PAIRS = (("easy,random", 200), ("normal,easy", 200), ("hard,easy", 100), ("hard,normal", 100))
CONTESTS = [
    *(Contest("demonweb", *each) for each in _LEVEL_PAIRS),
    Contest("demonweb", "hard,easy,easy,easy", 60),
    Contest("demonweb", "normal,normal", 400),
    *(Contest("skirmish", *each) for each in _LEVEL_PAIRS),
    Contest("skirmish", "normal,normal", 200, "wardens,embers"),
    Contest("skirmish", "normal,normal", 200, "embers,wardens"),
]


def format_rate(rate: arena.Rate) -> str:
    return "{:.1%} ({:.1%} to {:.1%})".format(rate.wins / rate.games, *rate.interval)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=["demonweb", "skirmish"])
    parser.add_argument("--jobs", type=int)
    arguments, first_movers = parser.parse_args(), list[float]()
    for seed, (game, bots, games, factions) in enumerate(CONTESTS, 1):
        if arguments.game not in (None, game):
            continue
        options = {"factions": factions} if factions else {}
        result = arena.run(game, bots.split(","), games, seed=seed, jobs=arguments.jobs, options=options)
        option = f" --option factions={factions}" if factions else ""
        print(f"tilehall arena {game} --bots {bots} --games {games} --seed {seed}{option}")
        first_entry, first_mover = format_rate(result.by_entry[0]), format_rate(result.first_mover)
        print(f"  the first entry wins {first_entry}, the first mover {first_mover}")
        print(f"  its CPU for a turn: {result.to_json()['timing']['cpuPerTurn'][0]}")
        print(f"  {result.unfinished} unfinished, {len(result.forfeits)} forfeits", flush=True)
        first_movers += [result.first_mover.wins] if factions else []
    if first_movers:
        wardens, embers = first_movers
        print(f"Skirmish's first mover wins {format_rate(arena.Rate(wardens + embers, 400))}")
        print(f"The Wardens win {format_rate(arena.Rate(wardens + 200 - embers, 400))}")


if __name__ == "__main__":
    main()
