import os
import platform
import socket
import subprocess
import sys
import zipfile
from importlib import import_module
from pathlib import Path

import pytest

from scripts import system_packages
from tests.support import ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")


@pytest.fixture
def commands_run(monkeypatch):
    """A Debian machine that lacks one library."""
    run = []
    monkeypatch.setattr(system_packages, "_loads", lambda library: library != "libxcb-cursor.so.0")
    monkeypatch.setattr(system_packages.shutil, "which", lambda program: program == "apt-get")
    monkeypatch.setattr(system_packages.subprocess, "call", lambda command, **_: run.append(command))
    monkeypatch.setattr(system_packages, "_has_voice", lambda: True)
    return run


@linux_only
def test_root_installs_what_is_missing(commands_run, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    system_packages.ensure(for_tests=True, needs_venv=False)
    assert commands_run == [
        "apt-get update && apt-get install -y --no-install-recommends "
        "chromium dbus glslang-tools libxcb-cursor0 speech-dispatcher x11-xkb-utils xauth xdotool xvfb"
    ]


@linux_only
def test_anyone_else_is_given_the_exact_command(commands_run, monkeypatch, capsys):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(SystemExit, match="Run that command"):
        system_packages.ensure(for_tests=False, needs_venv=False)
    expected = "sudo apt-get update && sudo apt-get install -y --no-install-recommends libxcb-cursor0\n"
    assert expected in capsys.readouterr().err
    assert not commands_run


@pytest.fixture
def launcher(monkeypatch, tmp_path):
    """launch.py in an empty checkout. Its pip is the real one, but installs nothing and has no index."""
    monkeypatch.syspath_prepend(ROOT / "scripts")
    launch = import_module("launch")
    for name in (launch.LOCK, "pyproject.toml"):
        (tmp_path / name).touch()
    monkeypatch.setattr(launch, "PYTHON", tmp_path / launch.PYTHON.relative_to(launch.ROOT))
    monkeypatch.setattr(launch, "ENVIRONMENT", tmp_path / ".venv")
    monkeypatch.setattr(launch, "ROOT", tmp_path)
    for name in [name for name in os.environ if name.startswith("PIP_") or name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    for name, value in {"CONFIG_FILE": os.devnull, "DRY_RUN": "1", "NO_INDEX": "1", "RETRIES": "1"}.items():
        monkeypatch.setenv(f"PIP_{name}", value)
    return launch


@pytest.fixture
def refusal(launcher, monkeypatch, capsys):
    """The last thing said when pip is given these arguments."""

    def refusal(*arguments):
        monkeypatch.setattr(launcher, "PYTHON", Path(sys.executable))
        with pytest.raises(SystemExit, match="1"):
            launcher.install(*arguments)
        *from_pip, last = capsys.readouterr().err.splitlines()
        assert any("ERROR" in line for line in from_pip)
        return last

    return refusal


@pytest.mark.parametrize(
    ("tag", "python"), [("py3-none-any", "<3.11"), ("cp311-abi3-another_computer", ">=3.11")]
)
def test_a_library_that_refuses_this_computer_is_not_blamed_on_the_internet(refusal, tmp_path, tag, python):
    with zipfile.ZipFile(tmp_path / f"fussy-1-{tag}.whl", "w") as wheel:
        about = f"Metadata-Version: 2.1\nName: fussy\nVersion: 1\nRequires-Python: {python}\n"
        wheel.writestr("fussy-1.dist-info/METADATA", about)
        wheel.writestr("fussy-1.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    (tmp_path / "lock").write_text("fussy==1")
    said = refusal("--find-links", ".", "--constraint", "lock", "fussy")
    assert f"not published for Python {platform.python_version()}" in said
    assert "internet" not in said


def test_a_dead_connection_is_not_blamed_on_python(refusal, monkeypatch):
    monkeypatch.delenv("PIP_NO_INDEX")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        said = refusal("--index-url", f"http://127.0.0.1:{deaf.getsockname()[1]}/", "fussy")
    assert "Check the internet connection" in said


def test_an_index_with_nothing_in_it_is_not_blamed_on_python(refusal):
    assert "gave no files" in refusal("--ignore-installed", "hatchling")


def test_an_unknown_failure_is_not_guessed_at(refusal):
    assert refusal("not a requirement").endswith("The lines above say why.")


@pytest.mark.parametrize(
    ("output", "words"),
    [
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("OSError: [WinError 5] Access is denied: 'Qt6Core.dll'", "could not be written"),
        ("OSError: [WinError 32] The process cannot access the file", "in use"),
        ("HINT: this system does not have Windows Long Path support enabled", "too long"),
        ("Retry(total=0) CERTIFICATE_VERIFY_FAILED\nNo matching distribution", "certificate"),
        ("Retry(total=0) ProxyError\nNo matching distribution", "proxy"),
        ("Retry(total=4)\nERROR: Failed building wheel for miniaudio", "could not be compiled"),
    ],
)
def test_other_causes_are_named(launcher, output, words):
    assert words in launcher.cause(output)


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (PermissionError(13, "Permission denied"), "could not be written"),
        (subprocess.CalledProcessError(1, "ensurepip", b"No space left on device"), "disk is full"),
    ],
)
def test_an_environment_that_cannot_be_made_is_explained(launcher, monkeypatch, capsys, error, words):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr(launcher.venv, "create", fail)
    with pytest.raises(SystemExit):
        launcher.ensure_environment(for_tests=False)
    assert words in capsys.readouterr().err


def test_an_environment_is_kept_unless_another_python_made_it_or_its_python_has_gone(launcher, monkeypatch):
    create, made = launcher.venv.create, []

    def create_quickly(folder, **options):
        made.append(folder)
        create(folder, **{**options, "with_pip": False})
        launcher.PYTHON.with_name("pip").touch()

    def times_made():
        launcher.ensure_environment(for_tests=False)
        return len(made)

    monkeypatch.setattr(launcher.venv, "create", create_quickly)
    monkeypatch.setattr(launcher, "install", lambda *_: None)
    assert times_made() == 1
    (launcher.ROOT / launcher.LOCK).write_text("newer")
    assert times_made() == 1

    (launcher.ENVIRONMENT / "ready-to-play").unlink()
    monkeypatch.setattr(platform, "python_version", lambda: "3.99.0")
    assert times_made() == 2

    launcher.PYTHON.unlink()
    assert times_made() == 3


def test_a_32_bit_python_is_told_so_before_anything_is_fetched(launcher, monkeypatch, capsys):
    monkeypatch.setattr(sys, "maxsize", 2**31 - 1)
    with pytest.raises(SystemExit):
        launcher.main("play", [])
    assert "this one is 32-bit" in capsys.readouterr().err
    assert not launcher.ENVIRONMENT.exists()
