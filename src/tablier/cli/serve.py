"""`tablier serve`."""

import os
import sys
import webbrowser
from contextlib import suppress
from ipaddress import ip_address
from threading import Thread

import click

from tablier.server.network import lan_addresses, listen, url_of
from tablier.server.origins import read_public_url


@click.command()
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on. 0.0.0.0 lets other devices on your network in.",
)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free port."
)
@click.option(
    "--database",
    metavar="URL",
    envvar="TABLIER_DATABASE",
    show_envvar=True,
    help="Where rooms are kept, like sqlite:///rooms.db. By default, a file in your data directory.",
)
@click.option(
    "--public-url",
    metavar="URL",
    envvar="TABLIER_PUBLIC_URL",
    show_envvar=True,
    help="The address that invites start with, like https://games.example.org.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the site in a browser.")
def serve(host: str, port: int, database: str | None, public_url: str | None, no_browser: bool) -> None:
    """Host the site."""
    origin = read_public_url(public_url) if public_url else None
    with listen(host, port) as listener:
        # Imported late, so that the other commands start without the web stack.
        from tablier.rooms.database import open_database
        from tablier.rooms.store import Store
        from tablier.server.pages import NO_BUNDLE
        from tablier.server.running import run
        from tablier.server.settings import Settings

        host, port = listener.getsockname()[:2]
        settings = Settings(listening=(host, port), public_url=origin)

        def announce() -> None:
            click.echo(f"Tablier is at {url_of(host, port)} (Ctrl-C stops it)")
            if origin:
                click.echo(f"Invites start with {origin}")
            _invite_network(host, port)
            if not (settings.bundle / "index.html").is_file():
                click.echo(NO_BUNDLE, err=True)
            if not no_browser and _has_browser():
                Thread(target=webbrowser.open, args=[url_of(host, port)], daemon=True).start()

        with Store(open_database(database)) as store:
            run(settings, store, listener, announce)


def _invite_network(host: str, port: int) -> None:
    if ip_address(host).is_loopback:
        return
    urls = [url_of(found, port) for found in (lan_addresses() if ip_address(host).is_unspecified else [host])]
    if not urls:
        click.echo("This machine seems to be on no network, so other devices cannot reach it yet.")
        return
    click.echo(f"On your network: {' or '.join(urls)}")
    _print_qr_code(urls[0])


def _print_qr_code(url: str) -> None:
    import segno

    # Where the output cannot hold block characters, the address above has to do.
    with suppress(UnicodeEncodeError):
        segno.make_qr(url).terminal(sys.stdout, compact=True)
        sys.stdout.flush()


def _has_browser() -> bool:
    """With no desktop, `webbrowser` would start a text browser on top of this terminal."""
    named = any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")))
    return named or sys.platform in {"darwin", "win32"}
