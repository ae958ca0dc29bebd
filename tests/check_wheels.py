"""Sees that each package which pip would choose has a wheel, on each platform that the docs name."""

import subprocess
import sys
from itertools import product
from pathlib import Path

PROJECT = Path(__file__).parents[1] / "pyproject.toml"
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
PLATFORMS = (
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "aarch64-manylinux_2_28",
    "x86_64-manylinux_2_28",
)


def resolve(platform, python, *arguments, pins=None):
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--no-header", "--no-annotate"]
    command += ["--python-platform", platform, "--python-version", python, *arguments]
    return subprocess.run(command, input=pins, capture_output=True, encoding="utf-8")


def fault(platform, python):
    # pip takes the newest version even if it must compile it, so versions are chosen first.
    done = resolve(platform, python, PROJECT)
    if done.returncode == 0:
        done = resolve(platform, python, "--only-binary", ":all:", "-", pins=done.stdout)
    return done.stderr if done.returncode else ""


if __name__ == "__main__":
    faults = {target: fault(*target) for target in product(PLATFORMS, PYTHONS)}
    for (platform, python), message in faults.items():
        print(f"{platform}, Python {python}: {message or 'all have wheels'}")
    sys.exit(any(faults.values()))
