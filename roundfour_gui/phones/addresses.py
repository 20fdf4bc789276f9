"""This computer's addresses on the home network, the likeliest first."""

import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import ifaddr

_HOME_RANGES = [
    IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "169.254.0.0/16")
]
_VIRTUAL = re.compile(
    r"vpn|^u?tun|^tap|^wg|^ppp|wireguard|tailscale|zerotier|^zt|nordlynx|hamachi|docker|^br-|^bridge|veth|vmnet|vmware|vbox|vir(br|tual)|hyper-v|^lx[cd]",
    re.IGNORECASE,
)
_LINUX_ADAPTERS = Path("/sys/class/net")


def _is_up(adapter: str, address: str) -> bool:
    """Windows refuses to bind a dead adapter's address. Linux binds it, but tells its state."""
    with suppress(OSError):
        if (_LINUX_ADAPTERS / adapter / "operstate").read_bytes().strip() not in (b"up", b"unknown"):
            return False
    with suppress(OSError), socket.socket() as probe:
        probe.bind((address, 0))
        return True
    return False


def local_addresses() -> list[tuple[str, str]]:
    """Each with the name of its adapter. A public address is never offered. The system may take seconds."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            places = (
                place
                for place, home in enumerate(_HOME_RANGES)
                if isinstance(each.ip, str) and IPv4Address(each.ip) in home
            )
            if (place := next(places, None)) is not None and _is_up(adapter.name, str(each.ip)):
                is_virtual = any(map(_VIRTUAL.search, (adapter.nice_name, each.nice_name)))
                ranked.append((is_virtual, place, str(each.ip), each.nice_name))
    return [(address, name) for *_, address, name in sorted(ranked)]
