"""Finds the Linux libraries that Qt and OpenGL need, and installs or names the missing ones."""

from __future__ import annotations

import ctypes
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

INSTALLERS = {
    "apt-get": "apt-get update && {sudo}apt-get install -y --no-install-recommends",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
}

# What must be there, and its package for each of the installers above.
LIBRARIES = {
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libOpenGL.so.0": ("libopengl0", "libglvnd-opengl", "libglvnd"),
    "libGLX_mesa.so.0": ("libglx-mesa0 libgl1-mesa-dri", "mesa-libGL mesa-dri-drivers", "mesa"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1 fonts-dejavu-core", "fontconfig dejavu-sans-fonts", "fontconfig"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    # Qt's network and speech libraries are linked to these.
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5-libs", "krb5"),
    "libbrotlidec.so.1": ("libbrotli1", "libbrotli", "brotli"),
    "libva-drm.so.2": ("libva-drm2", "libva", "libva"),
    "libpulse.so.0": ("libpulse0", "pulseaudio-libs", "libpulse"),
}
TEST_PROGRAMS = {
    "Xvfb": ("xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    "chromium": ("chromium", "chromium", "chromium"),
    "xauth": ("xauth", "xorg-x11-xauth", "xorg-xauth"),
    "xdotool": ("xdotool", "xdotool", "xdotool"),
    "setxkbmap": ("x11-xkb-utils", "setxkbmap", "xorg-setxkbmap"),
    "dbus-daemon": ("dbus", "dbus-daemon", "dbus"),
    "glslangValidator": ("glslang-tools", "glslang", "glslang"),
    "speech-dispatcher": ("speech-dispatcher", "speech-dispatcher", "speech-dispatcher"),
}
TEST_LIBRARIES = {"libspeechd.so.2": ("libspeechd2", "speech-dispatcher-libs", "libspeechd")}
# The voice is not on the PATH, and each system keeps it in another folder.
VOICE = ("speech-dispatcher-espeak-ng", "speech-dispatcher-espeak-ng", "espeak-ng")
VOICE_PLACES = ("lib*/speech-dispatcher-modules", "lib*/*/speech-dispatcher-modules")
VENV = ("python3-venv", "python3", "python")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_voice() -> bool:
    return _loads("libespeak-ng.so.1") and any(
        any(Path("/usr").glob(f"{place}/sd_espeak-ng")) for place in VOICE_PLACES
    )


def find_missing(*, for_tests: bool, needs_venv: bool) -> dict[str, tuple[str, str, str]]:
    missing = {name: packages for name, packages in LIBRARIES.items() if not _loads(name)}
    if not for_tests and Path("/proc/driver/nvidia").exists():
        missing.pop("libGLX_mesa.so.0", None)
    if for_tests:
        missing.update({name: packages for name, packages in TEST_PROGRAMS.items() if not shutil.which(name)})
        missing.update({name: packages for name, packages in TEST_LIBRARIES.items() if not _loads(name)})
        if not _has_voice():
            missing["speech-dispatcher's eSpeak NG voice"] = VOICE
    if needs_venv and not importlib.util.find_spec("ensurepip"):
        missing["Python's venv module"] = VENV
    return missing


def install_command(missing: dict[str, tuple[str, str, str]], installer: str, *, as_root: bool) -> str:
    column = list(INSTALLERS).index(installer)
    packages = sorted({package for choices in missing.values() for package in choices[column].split()})
    sudo = "" if as_root else "sudo "
    return f"{sudo}{INSTALLERS[installer].format(sudo=sudo)} {' '.join(packages)}"


def ensure(*, for_tests: bool, needs_venv: bool) -> None:
    missing = find_missing(for_tests=for_tests, needs_venv=needs_venv)
    if not missing:
        return
    installer = next(filter(shutil.which, INSTALLERS), None)
    if not installer:
        print(f"If Round Four does not start, install these: {', '.join(missing)}", file=sys.stderr)
        return
    as_root = os.geteuid() == 0
    command = install_command(missing, installer, as_root=as_root)
    print(f"Round Four needs some system packages:\n\n    {command}\n", file=sys.stderr, flush=True)
    if not as_root and not (sys.stdin.isatty() and input("Run that now? [Y/n] ").lower() in ("", "y", "yes")):
        sys.exit("Run that command, then try again.")
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    if subprocess.call(command, shell=True, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=environment):
        sys.exit("The packages could not be installed. The lines above say why.")


if __name__ == "__main__":
    ensure(for_tests=False, needs_venv=True)
