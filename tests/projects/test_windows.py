"""What differs on Windows and macOS, imitated."""

import os
import socket
import sys

import mslex
import pytest
from support import files_in, load, small_project, tableside, write_files

from site_builder.runtime import cache_dir
from site_builder.serve.server import LiveServer
from site_builder.shell import command_line

#: Text files get Windows' line ends and Western encoding, unless the code says otherwise.
LIKE_WINDOWS = """
import builtins, io

real_open = io.open

def open_like_windows(file, mode="r", buffering=-1, encoding=None, errors=None, newline=None, *more, **named):
    if "b" not in mode:
        encoding = "cp1252" if encoding in (None, "locale") else encoding
        newline = "\\r\\n" if newline is None and "r" not in mode else newline
    return real_open(file, mode, buffering, encoding, errors, newline, *more, **named)

builtins.open = io.open = open_like_windows
io.text_encoding = lambda encoding, stacklevel=2: encoding or "locale"
"""
MATRIX = "title: Ships\ncolumns: {speed: {title: Speed}}\nrows:\n  %s: {cells: {speed: fast}}\n"


def test_a_build_with_windows_line_ends_and_encodings_gives_the_same_site(tmp_path):
    project = tmp_path / "Köln 1944"
    tableside("init", project, status=0)
    write_files(project, {"content/alder-ford/more.md": "# Mehr\n\n9.1 Größe ≥ 2, Движение.\n"})
    tableside("build", "--project", project, "--out", tmp_path / "here", status=0)

    for path in project.rglob("*"):
        if path.suffix in (".yaml", ".md", ".py"):
            path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    # All but the downloads is made anew.
    cache = tmp_path / "cache/runtime"
    cache.mkdir(parents=True)
    for folder in cache_dir().glob("runtime/npm-*"):
        (cache / folder.name).symlink_to(folder)
    write_files(tmp_path, {"imitation/sitecustomize.py": LIKE_WINDOWS})
    paths = os.pathsep.join([str(tmp_path / "imitation"), *sys.path])
    env = {"PYTHONPATH": paths, "PYTHONIOENCODING": "cp1252", "TABLESIDE_CACHE": str(cache.parent)}
    tableside("build", "--project", project, "--out", tmp_path / "there", env=env, status=0)
    assert files_in(tmp_path / "there") == files_in(tmp_path / "here")


def test_a_printed_command_is_quoted_for_the_systems_shell(monkeypatch):
    arguments = ["C:\\My games\\A&A.pdf", "--dice", "d10 from 0", "it's"]
    assert command_line("my game", "--id", "a;b") == "'my game' --id 'a;b'"
    monkeypatch.setattr(sys, "platform", "win32")
    assert command_line(*arguments) == '"C:\\My games\\A&A.pdf" --dice "d10 from 0" it\'s'
    assert mslex.split(command_line("100%PATH%", 'a"b')) == ["100%PATH%", 'a"b']


@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("darwin", True)])
def test_serve_shares_no_port_on_windows_and_looks_up_no_name(monkeypatch, platform, reuses):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.delattr(socket, "getfqdn")
    with LiveServer("127.0.0.1", 0, None) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) is reuses


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("rules_data/con/game.yaml", "format: 1\ntitle: Con\n"),
        ("rules_data/g/nul.yaml", MATRIX % "tug"),
        ("rules_data/g/ships.yaml", MATRIX % "aux"),
        ("content/g/com1.md", "# Signals\n"),
        ("calculators/g/prn.py", ""),
    ],
)
def test_an_id_that_windows_allows_no_folder_of_is_refused(tmp_path, path, text):
    site, problems = load(small_project(tmp_path, {path: text}))
    assert site is None and "Windows allows no folder of that name" in problems[0]


def test_an_imported_heading_gets_an_id_that_windows_allows(tmp_path):
    write_files(tmp_path, {"ships.csv": "Ship,Speed,Con\nAux,slow,yes\nCruiser,fast,no\n"})
    tableside("import", "ships.csv", "--game", "g", "--id", "ships", cwd=tmp_path, status=0)
    assert load(tmp_path)[0] is not None
