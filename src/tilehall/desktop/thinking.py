"""Bots think on threads of their own, so that the window goes on drawing."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


def think(work: Callable[[], T]) -> Future[T]:
    thought = Future[T]()

    def run() -> None:
        try:
            thought.set_result(work())
        except Exception as error:  # handed to the drawing thread, which would otherwise wait for ever
            thought.set_exception(error)

    # A daemon, so that closing the window does not wait for it.
    Thread(target=run, daemon=True).start()
    return thought
