"""Installed outside the checkout, as users install it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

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


def installed(package, venv, python=sys.executable):
    """Its command, and the files that it brought."""
    uv = [sys.executable, "-m", "uv", "--quiet"]
    call(*uv, "venv", "--python", python, venv)
    call(*uv, "pip", "install", "--python", venv, "--constraint", ROOT / "requirements.lock", package)
    (folder,) = Path(venv).glob("[Ll]ib/**/site-packages/generator")
    return Path(venv, "Scripts" if os.name == "nt" else "bin", "playpress").resolve(), snapshot(folder)


def test_a_wheel_and_a_git_url_both_work_in_an_empty_folder_and_give_the_same_bytes_anywhere(games):
    source = committed_copy()
    call(sys.executable, "-m", "uv", "--quiet", "build", "--wheel", "--out-dir", "dist", source)
    other_python = os.environ.get("OTHER_PYTHON") or sys.executable
    from_wheel, files = installed(*Path("dist").glob("*.whl"), "wheel", other_python)
    from_git, same_files = installed(f"git+{source.as_uri()}", "git")
    assert files == same_files
    shutil.rmtree(source / "content")
    Path("empty").mkdir()
    elsewhere = {**os.environ, "PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "LC_ALL": "tr_TR.UTF-8"}
    call(from_wheel, "build", "--paper", "a4", cwd="empty", env=elsewhere)
    assert snapshot("empty/output") == snapshot(games)
    call(from_git, "build", "frenzy", "--players", "2", cwd="empty")
