"""Describes an exception from a bot or a game in one line."""

import traceback
from pathlib import Path

_MAX_MESSAGE_LENGTH = 300
_NOT_USER_CODE = (str(Path(__file__).parents[1]), str(Path(traceback.__file__).parent), "<")


def describe_error(error: BaseException) -> str:
    """The error and its deepest line in the user's code. Folders are left out, as a cluster's differ."""
    frames = traceback.extract_tb(error.__traceback__)
    in_user_code = [
        f for f in frames if not f.filename.startswith(_NOT_USER_CODE) and "site-packages" not in f.filename
    ]
    place = (in_user_code or frames)[-1]
    file, line, message = place.filename, place.lineno, ""
    if isinstance(error, SyntaxError) and error.filename:
        file, line, message = error.filename, error.lineno, error.msg
    elif error.args:
        message = traceback.format_exception_only(error)[0].partition(": ")[2].strip()
    detail = f": {message[:_MAX_MESSAGE_LENGTH]}" if message else ""
    return f"{type(error).__name__}{detail} ({Path(file).name}, line {line})"
