import struct
import sys
import tomllib

import macos_bundle
import macos_package
import macos_wheels
import pytest
from packaging.requirements import Requirement
from workshop import LOCK, ROOT

BUILD_VERSION, VERSION_MIN = 0x32, 0x24
ARM64 = 0x0100000C


def mach_o(major, minor=0, command=BUILD_VERSION):
    """A library with nothing in it but the system that it needs."""
    version = major << 16 | minor << 8
    fields = (1, version, 26 << 16, 0) if command == BUILD_VERSION else (version, 26 << 16)
    load = struct.pack(f"<{2 + len(fields)}I", command, 8 + 4 * len(fields), *fields)
    return struct.pack("<8I", 0xFEEDFACF, ARM64, 0, 6, 1, len(load), 0, 0) + load


def universal(*parts):
    places = (struct.pack(">5I", ARM64, 0, 128 * n, len(part), 0) for n, part in enumerate(parts, 1))
    table = struct.pack(">2I", 0xCAFEBABE, len(parts)) + b"".join(places)
    return b"".join(piece.ljust(128, b"\0") for piece in (table, *parts))


@pytest.mark.parametrize(
    ("binary", "needed"),
    [
        (mach_o(26), "26.0"),
        (mach_o(15, 1), "15.1"),
        (mach_o(16, command=VERSION_MIN), "16.0"),
        (universal(mach_o(13), mach_o(26)), "26.0"),
    ],
    ids=["newer", "a little newer", "the older command", "universal"],
)
def test_a_binary_that_needs_a_newer_mac_is_named(tmp_path, binary, needed):
    (tmp_path / "fine.so").write_bytes(universal(mach_o(10, 13, VERSION_MIN), mach_o(15)))
    (tmp_path / "words.py").write_text("")
    macos_wheels.check_binaries(tmp_path)
    (tmp_path / "Qt.framework").mkdir()
    (tmp_path / "Qt.framework/Qt").write_bytes(binary)
    with pytest.raises(SystemExit, match=f"^Qt.framework/Qt needs macOS {needed},"):
        macos_wheels.check_binaries(tmp_path)


def test_finding_no_binaries_is_no_pass(tmp_path):
    with pytest.raises(SystemExit, match="nothing was checked"):
        macos_wheels.check_binaries(tmp_path)


@pytest.mark.parametrize("name", ["pyside6-addons", "pyside6-essentials"])
def test_pip_gives_a_mac_no_qt_that_needs_macos_26(name):
    def for_a_mac(lines):
        named = (Requirement(line) for line in lines if line.lower().startswith(name))
        (found,) = (
            each for each in named if not each.marker or each.marker.evaluate({"sys_platform": "darwin"})
        )
        return found.specifier

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    allowed = for_a_mac(project["dependencies"])
    (locked,) = for_a_mac(LOCK.read_text(encoding="utf-8").splitlines())
    assert "6.12.1" not in allowed
    assert locked.version in allowed


def test_everything_names_the_same_oldest_mac():
    least = macos_bundle.INFO["LSMinimumSystemVersion"].removesuffix(".0")
    statements = {
        "README.md": f"Apple silicon, macOS {least} or later",
        "docs/installers.md": f"macOS {least} or later",
        "scripts/launch.py": f"macOS {least} or",
        ".github/workflows/release.yml": f"runs-on: macos-{least}\n",
    }
    for file, words in statements.items():
        assert words in (ROOT / file).read_text(encoding="utf-8"), file
    assert macos_bundle.INFO["LSArchitecturePriority"] == ["arm64"]


def test_the_mac_build_fails_if_a_library_needs_a_newer_system():
    def load_commands(*versions):
        return "".join(f" platform 1\n    minos {version}\n      sdk 26.0\n" for version in versions)

    macos_package.refuse_newer_system(load_commands("9.0", "15.0"))
    with pytest.raises(SystemExit, match=r"needs macOS 15\.1"):
        macos_package.refuse_newer_system(load_commands("15.1", "9.0"))


def test_only_a_busy_disk_is_packed_again_and_not_for_ever(tmp_path, monkeypatch):
    def pack_with(*errors):
        left = list(errors)
        monkeypatch.setattr(macos_package, "run", lambda *_: left and sys.exit(left.pop(0)))
        macos_package.pack(tmp_path, tmp_path / "image.dmg")
        return left

    monkeypatch.setattr(macos_package, "_PAUSE_SECONDS", 0)
    busy = "hdiutil: create failed - Resource busy"
    assert pack_with(busy, busy) == []
    with pytest.raises(SystemExit, match="No space"):
        pack_with(busy, "No space left on device")
    with pytest.raises(SystemExit, match="Resource busy"):
        pack_with(*[busy] * 10)
