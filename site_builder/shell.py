"""Writes commands for the author to paste."""

import shlex
import sys

import mslex


def command_line(*arguments: object) -> str:
    """Returns the arguments quoted for this system's shell. cmd.exe would keep a POSIX shell's quotes."""
    quote = mslex.quote if sys.platform == "win32" else shlex.quote
    return " ".join(quote(str(argument)) for argument in arguments)
