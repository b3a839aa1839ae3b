"""Three agents play Demonweb at random through PettingZoo. Put your policy in place of `sample`."""

from tilehall.arena.pettingzoo import env


def main() -> None:
    game = env("demonweb", players=3, render_mode="ansi")
    game.reset(seed=1)
    for seat, agent in enumerate(game.agents):
        game.action_space(agent).seed(seat)

    for agent in game.agent_iter():
        observation, reward, terminated, truncated, _ = game.last()
        assert observation is not None
        if terminated or truncated:
            print(f"{agent} gets {reward:+.2f}")
            game.step(None)
        else:
            game.step(game.action_space(agent).sample(observation["action_mask"]))
    print(game.render())
    game.close()


if __name__ == "__main__":
    main()
