"""Installed outside the checkout, as users install it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT, snapshot


def call(*command, **options):
    subprocess.run([str(part) for part in command], check=True, **options)


def committed_copy():
    shutil.copytree(ROOT, "source", ignore=shutil.ignore_patterns(".*", "output", "tests", "__pycache__"))
    shutil.copy(ROOT / ".gitignore", "source")
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], [*identity, "commit", "-m", "All"]):
        call("git", *step, cwd="source")
    return Path("source").resolve()


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_build_works_in_an_empty_folder(way, games):
    source, pip = committed_copy(), [sys.executable, "-m", "pip", "--quiet"]
    package = f"git+{source.as_uri()}"
    if way == "wheel":
        call(*pip, "wheel", "--no-deps", "--wheel-dir", "dist", source)
        (package,) = Path("dist").glob("*.whl")
    call(sys.executable, "-m", "venv", "--without-pip", "venv")
    scripts = Path("venv", "Scripts" if os.name == "nt" else "bin").resolve()
    call(*pip, "--python", "venv", "install", "--no-compile", "--constraint", ROOT / "requirements.lock", package)
    shutil.rmtree(source / "content")
    Path("empty").mkdir()
    call(scripts / "playpress", "build", "--paper", "a4", cwd="empty")
    assert snapshot("empty/output") == snapshot(games)
