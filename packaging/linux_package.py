"""The .deb and the portable .tar.gz."""

import datetime
import platform
import re
import shutil
import sys
import tarfile
from pathlib import Path

from workshop import (
    DIST,
    HERE,
    ROOT,
    VERSION,
    Workshop,
    emptied,
    filled_in,
    need_programs,
    numbered,
    run,
    step,
)

APP_ID = "games.roundfour.RoundFour"

# The Debian package of each library that the frozen program takes from the system.
_PACKAGES = {
    r"ld-linux.*|lib(c|m|mvec|dl|pthread|resolv|rt|util)": "libc6",
    r"libgcc_s": "libgcc-s1",
    r"libstdc\+\+": "libstdc++6",
    r"libz": "zlib1g",
    r"libzstd": "libzstd1",
    r"libsqlite3": "libsqlite3-0",
    r"libexpat": "libexpat1",
    r"libbrotli(common|dec)": "libbrotli1",
    r"libgssapi_krb5": "libgssapi-krb5-2",
    r"libcups": "libcups2t64 | libcups2",
    r"libpulse": "libpulse0",
    r"libva(|-drm)": r"libva\g<1>2",
    r"libGL": "libgl1",
    r"libEGL": "libegl1",
    r"libX11": "libx11-6",
    r"libX11-xcb": "libx11-xcb1",
    r"libdbus-1": "libdbus-1-3",
    r"libfontconfig": "libfontconfig1",
    r"libfreetype": "libfreetype6",
    r"libg(lib|thread|object)-2.0": "libglib2.0-0t64 | libglib2.0-0",
    r"libxcb": "libxcb1",
    r"libxcb-(glx|randr|render|shape|shm|xfixes)": r"libxcb-\g<1>0",
    r"libxcb-(sync|xkb)": r"libxcb-\g<1>1",
    r"libxkbcommon": "libxkbcommon0",
    r"libxkbcommon-x11": "libxkbcommon-x11-0",
    r"libwayland-(client|cursor)": r"libwayland-\g<1>0",
    r"libwayland-egl": "libwayland-egl1",
}
_LOADED_LATER = ("libopengl0", "libgl1-mesa-dri", "fonts-dejavu-core")
# Only the speech plugin needs this, and Qt goes on without it. Its package is under Recommends.
_OPTIONAL = {"libspeechd.so.2"}


def build(workshop: Workshop) -> list[Path]:
    tools = {"strip": "binutils", "desktop-file-validate": "desktop-file-utils", "appstreamcli": "appstream"}
    need_programs(tools | {"dpkg-deb": "dpkg"})
    program = workshop.freeze() / "roundfour"
    step("Stripping debugging symbols")
    # Only Python's own: stripping breaks the libraries that wheels carry, which have been patched.
    run(
        "strip",
        "--strip-unneeded",
        *program.glob("_internal/libpython*"),
        *program.glob("_internal/**/lib-dynload/*.so"),
    )
    shutil.copy(ROOT / "NOTICES.md", program)
    return [_deb(workshop, program), _portable(program)]


def depends(program: Path) -> str:
    libraries = [path for path in program.rglob("*.so*") if not path.is_symlink()]
    headers = run(
        "readelf", "--dynamic", "--version-info", program / "roundfour", *libraries, env={"LC_ALL": "C"}
    )
    needed = set(re.findall(r"NEEDED.*\[(.+)\]", headers)) - _OPTIONAL
    packages = set(_LOADED_LATER)
    for library in needed - {path.name for path in program.rglob("*.so*")}:
        matches = (
            (re.fullmatch(pattern, library.split(".so")[0]), package)
            for pattern, package in _PACKAGES.items()
        )
        package = next((match.expand(package) for match, package in matches if match), None)
        if not package:
            sys.exit(f"The program needs {library}: add its package to {Path(__file__).name}")
        packages.add(package)
    return ", ".join(sorted(packages)).replace("libc6", f"libc6 (>= {least_glibc(headers)})")


def least_glibc(headers: str) -> str:
    """The newest version that any part asks for, which can be older than the building machine's."""
    # Packed relocations are asked for by name, and came in 2.36.
    versions: list[str] = re.findall(r"Name: GLIBC_([\d.]+)", headers.replace("ABI_DT_RELR", "2.36"))
    return max(versions, key=numbered)


def _deb(workshop: Workshop, program: Path) -> Path:
    step("Packing the .deb")
    root = emptied(workshop.folder / "deb")

    def put(place: str, content: str | bytes) -> Path:
        path = root / place
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    shutil.copytree(program, root / "usr/lib/roundfour", symlinks=True)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/roundfour").symlink_to("../lib/roundfour/roundfour")
    templates = HERE / "linux"
    entry = put(f"usr/share/applications/{APP_ID}.desktop", filled_in(templates / "app.desktop"))
    about = filled_in(templates / "app.metainfo.xml", DATE=datetime.date.today().isoformat())
    metainfo = put(f"usr/share/metainfo/{APP_ID}.metainfo.xml", about)
    put(f"usr/share/mime/packages/{APP_ID}.xml", filled_in(templates / "file-type.xml"))
    put("usr/share/doc/roundfour/copyright", filled_in(ROOT / "NOTICES.md"))
    put(f"usr/share/icons/hicolor/scalable/apps/{APP_ID}.svg", (ROOT / "assets/icons/app.svg").read_bytes())
    for size in (16, 24, 32, 48, 64, 128, 256, 512):
        put(
            f"usr/share/icons/hicolor/{size}x{size}/apps/{APP_ID}.png",
            (workshop.icons / f"{size}.png").read_bytes(),
        )
    run("desktop-file-validate", entry)
    run("appstreamcli", "validate", "--no-net", metainfo)

    architecture = run("dpkg", "--print-architecture").strip()
    kilobytes = run("du", "-sk", root).split()[0]
    put(
        "DEBIAN/control",
        filled_in(templates / "control", ARCHITECTURE=architecture, SIZE=kilobytes, DEPENDS=depends(program)),
    )
    run("chmod", "-R", "u=rwX,go=rX", root)
    deb = DIST / f"roundfour_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb)
    return deb


def _portable(program: Path) -> Path:
    step("Packing the .tar.gz")
    path = DIST / f"roundfour-{VERSION}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(program, f"roundfour-{VERSION}")
    return path
