"""Greedy Gator's levels, as the home screen lists them."""

from voicegame.game_api import Offer


def levels() -> list[Offer]:
    return [
        Offer("1", "Snack Time", 1, "Everybody hops together"),
        Offer("2", "Meal Time", 2, "You choose who hops"),
        Offer("3", "Chomp Time", 3, "Five to a team"),
    ]
