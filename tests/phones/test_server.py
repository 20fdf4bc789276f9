"""The server's guards and limits, on loopback."""

import asyncio
import ctypes
import json
import re
import socket
import struct
from contextlib import ExitStack
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from roundfour_gui.household.household import Household
from roundfour_gui.migration.old_lists import read_phones
from roundfour_gui.phones import addresses, firewall, limits
from roundfour_gui.phones.gathering import recall
from roundfour_gui.phones.server import INVITED, STRANGER, PhoneServer, page_files
from tests.support import DATA

TOKEN = "a" * 32
PRESS = json.dumps({"turn": "", "id": "x", "text": "", "draft": "", "number": 1}).encode()


@pytest.fixture
def server():
    def answer():
        while not server.requests.empty():
            server.requests.get().reply.set_result({})

    server = PhoneServer("127.0.0.1", 45871, answer)
    server.publish({TOKEN: b'"own"', INVITED: b'"invited"', STRANGER: b'"stranger"'}, "key")
    yield server
    server.close()


def ask(server, path="/screen", body=None, **headers):
    connection = HTTPConnection(server.host, timeout=20)
    usual = {"X-Token": TOKEN, "Origin": f"http://{server.host}"}
    headers = {name: value for name, value in (usual | headers).items() if value is not None}
    connection.request("GET" if body is None else "POST", path, body, headers)
    with connection.getresponse() as response:
        result = SimpleNamespace(status=response.status, body=response.read(), headers=response.headers)
    connection.close()
    return result


@pytest.mark.parametrize(
    ("request_parts", "status"),
    [
        ({"path": "/act", "body": PRESS}, 200),
        ({"Host": "elsewhere.test"}, 403),
        ({"Origin": "http://elsewhere.test"}, 403),
        ({"path": "/act", "body": PRESS, "Origin": None}, 403),
        ({"X-Token": INVITED}, 401),
        ({"path": "/../fonts/OFL.txt"}, 404),
        ({"path": "/act", "body": b" " * (limits.LARGEST_REQUEST + 1)}, 413),
        ({"path": "/act", "body": b"[" * 3000}, 400),
        ({"path": "/act", "body": PRESS.replace(b'"x"', b"7")}, 400),
    ],
)
def test_guards(server, request_parts, status):
    response = ask(server, **request_parts)
    assert (response.status, response.headers["Content-Security-Policy"][:19]) == (
        status,
        "default-src 'none';",
    )


def test_each_token_and_key_gets_its_own_screen(server):
    unknown = {"X-Token": "b" * 32}
    bodies = [
        ask(server, **each).body for each in ({}, unknown | {"X-Key": "key"}, unknown | {"X-Key": "kéy"})
    ]
    assert bodies == [b'"own"', b'"invited"', b'"stranger"']


def test_one_phone_that_asks_too_fast_is_refused_and_the_others_are_not(server, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    statuses = [ask(server).status for _ in range(limits.BURST + 2)]
    assert (statuses.count(200), statuses[-1], ask(server, "/", **{"X-Token": None}).status) == (
        limits.BURST,
        429,
        200,
    )


def test_clients_that_never_finish_hold_nobody_up_and_too_many_are_turned_away(server, monkeypatch):
    monkeypatch.setattr(limits, "MOST_FROM_ONE_ADDRESS", 6)
    half = f"POST /act HTTP/1.1\r\nHost: {server.host}\r\nOrigin: http://{server.host}\r\n"
    half += f"X-Token: {TOKEN}\r\nContent-Length: 99\r\n\r\n{{"
    with ExitStack() as stack:

        def stall(text):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(text.encode())

        for text in ("", "GET / HT", half, half):
            stall(text)
        assert ask(server).body == b'"own"'
        for _ in range(3):
            stall("")
        with pytest.raises(ConnectionError):
            ask(server)


def test_a_port_that_is_taken_gives_way_to_the_next(server):
    second = PhoneServer("127.0.0.1", server.port, lambda: None)
    second.close()
    assert second.port == server.port + 1


def test_the_page_is_small_and_needs_nothing_from_outside():
    files = page_files()
    assert sum(len(body) for body, _ in files.values()) < 150_000
    texts = b"".join(
        body for name, (body, _) in files.items() if not name.endswith((".woff2", ".svg", ".mp4"))
    )
    assert not re.search(rb"https?:|innerHTML", texts)


def test_the_home_network_comes_before_a_vpn_and_a_public_address_is_never_offered(monkeypatch):
    found = {
        "tun0": "10.8.0.2",
        "docker0": "172.17.0.1",
        "lo": "127.0.0.1",
        "eth1": "8.8.8.8",
        "eth0": "10.0.0.5",
        "wlan0": "192.168.1.20",
        "wlan6": ("fe80::1", 0, 1),
    }
    adapters = [
        SimpleNamespace(name=name, nice_name=name, ips=[SimpleNamespace(ip=ip, nice_name=name)])
        for name, ip in found.items()
    ]
    monkeypatch.setattr(addresses, "_is_up", lambda *_: True)
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    assert [name for _, name in addresses.local_addresses()] == ["wlan0", "eth0", "tun0", "docker0"]


def test_stored_phones_open_whole():
    household = Household(None)
    read_phones(household, json.loads((DATA / "format-1" / "phones.json").read_bytes()))
    stored = recall(household.notes)
    assert (stored.port, [(each.name, each.seat, each.is_host) for each in stored.guests.admitted]) == (
        4445,
        [("Zoë", "blue", True)],
    )


def test_an_adapter_that_is_down_is_not_offered(monkeypatch, tmp_path):
    """Binding sends nothing. The last address is one that no adapter has, which is how Windows shows it."""
    found = {"wlan0": ("127.0.0.1", "up"), "eth0": ("127.0.0.2", "down"), "eth1": ("192.0.2.1", "up")}
    for name, (_, state) in found.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "operstate").write_text(f"{state}\n")
    monkeypatch.setattr(addresses, "_LINUX_ADAPTERS", tmp_path)
    assert [name for name, (address, _) in found.items() if addresses._is_up(name, address)] == ["wlan0"]


def test_phones_that_reset_their_connections_never_close_the_listener(monkeypatch):
    class LikeWindows(asyncio.SelectorEventLoop):
        def _accept_connection(self, _factory, listener, *_rest):
            self.remove_reader(listener)
            listener.close()

    monkeypatch.setattr(asyncio, "new_event_loop", LikeWindows)
    server = PhoneServer("127.0.0.1", 0, lambda: None)
    server.publish({TOKEN: b'"own"'}, "key")
    for _ in range(20):
        with socket.create_connection(("127.0.0.1", server.port)) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert ask(server).body == b'"own"'
    server.close()


@pytest.mark.parametrize(("result", "allowed"), [(42, True), (5, False)])
def test_the_repair_replaces_this_programs_rules_with_one_for_the_local_network(monkeypatch, result, allowed):
    program, asked = r"C:\Users\Zoë & Bo\Round Four\roundfour.exe", []
    kernel = SimpleNamespace(
        GetModuleFileNameW=lambda _module, path, _size: setattr(path, "value", program),
        GetSystemDirectoryW=lambda path, _size: setattr(path, "value", r"C:\Windows\System32"),
    )
    shell = SimpleNamespace(ShellExecuteW=lambda *arguments: asked.extend(arguments) or result)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel, shell32=shell), raising=False)
    assert (firewall.repair(), asked[1:3]) == (allowed, ["runas", r"C:\Windows\System32\cmd.exe"])
    netsh = r'"C:\Windows\System32\netsh.exe" advfirewall firewall'
    assert asked[3] == (
        f'/d /s /c "{netsh} delete rule name=all dir=in program="{program}" & {netsh} add rule '
        f'name="Round Four" dir=in program="{program}" action=allow protocol=TCP remoteip=localsubnet"'
    )
