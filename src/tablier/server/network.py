"""The listening socket, and the addresses at which people reach it."""

import errno
import socket
import struct
import sys
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

from tablier.games.errors import InputError

# Bridges and tunnels, which a phone on the same Wi-Fi cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "bridge", "tun", "utun", "wg", "tailscale")


def listen(host: str, port: int) -> socket.socket:
    """A socket that listens, or an InputError that says what to change."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, ValueError) as error:
        raise InputError("bad_host", f"the host {host!r} is not an address or a known name") from error
    family, *_, address = min(found, key=lambda option: option[0] != socket.AF_INET)
    both_families = family == socket.AF_INET6 and address[0] == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(address, family=family, dualstack_ipv6=both_families)
    except OSError as error:
        raise InputError("cannot_listen", _why_not(error, host, port)) from error
    # Its connections inherit this. uvloop would set it on each, but asyncio would not.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _why_not(error: OSError, host: str, port: int) -> str:
    match error.errno:
        case errno.EADDRINUSE:
            return f"port {port} is already in use; stop the program that has it, or pick another with --port"
        case errno.EACCES:
            return f"this user may not listen on port {port}; pick another with --port"
        case errno.EADDRNOTAVAIL:
            return f"the host {host!r} is not an address of this machine; try --host 0.0.0.0"
    return f"cannot listen on {host!r}, port {port}: {error.strerror}"


def url_of(host: str, port: int) -> str:
    """The address to open on this machine.

    >>> url_of("0.0.0.0", 8000), url_of("::1", 8000)
    ('http://127.0.0.1:8000', 'http://[::1]:8000')
    """
    if ip_address(host).is_unspecified:
        host = "127.0.0.1"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_addresses() -> list[str]:
    """This machine's addresses, as the system lists them, with the likeliest for a home network first."""
    return likeliest_first(_interfaces())


def likeliest_first(interfaces: list[tuple[str, str]]) -> list[str]:
    """From (interface, address) pairs. Virtual interfaces count only when there is no other.

    >>> likeliest_first([("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "192.168.1.7")])
    ['192.168.1.7']
    """
    parsed = [(name, IPv4Address(address)) for name, address in interfaces]
    usable = [(name, ip) for name, ip in parsed if not (ip.is_loopback or ip.is_link_local)]
    chosen = [ip for name, ip in usable if not name.startswith(_VIRTUAL)] or [ip for _, ip in usable]
    chosen.sort(key=lambda ip: (not str(ip).startswith("192.168."), not ip.is_private))
    return list(dict.fromkeys(map(str, chosen)))


def _interfaces() -> list[tuple[str, str]]:
    found: list[tuple[str, str]] = []
    with suppress(OSError):
        if sys.platform == "win32":
            # Windows answers for its own name from its list of adapters.
            found = [("", address) for address in socket.gethostbyname_ex(socket.gethostname())[2]]
        else:
            found = [(name, address) for _, name in socket.if_nameindex() if (address := _address_of(name))]
    return found


if sys.platform != "win32":
    import fcntl

    _SIOCGIFADDR = 0x8915 if sys.platform == "linux" else 0xC0206921

    def _address_of(interface: str) -> str | None:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            try:
                ifreq = fcntl.ioctl(handle, _SIOCGIFADDR, struct.pack("256s", interface.encode()))
            except OSError:
                return None
        return socket.inet_ntoa(ifreq[20:24])
