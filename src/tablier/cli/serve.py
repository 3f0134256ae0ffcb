"""`tablier serve`."""

import os
import sys
import webbrowser
from contextlib import suppress
from ipaddress import ip_address
from threading import Thread

import click

from tablier.server.network import lan_addresses, listen, url_of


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
@click.option("--no-browser", is_flag=True, help="Do not open the site in a browser.")
def serve(host: str, port: int, no_browser: bool) -> None:
    """Host the site."""
    with listen(host, port) as listener:
        # Imported late, so that the other commands start without the web stack.
        from tablier.server.pages import NO_BUNDLE
        from tablier.server.running import run
        from tablier.server.settings import Settings

        settings = Settings()
        host, port = listener.getsockname()[:2]

        def announce() -> None:
            click.echo(f"Tablier is at {url_of(host, port)} (Ctrl-C stops it)")
            _invite_network(host, port)
            if not (settings.bundle / "index.html").is_file():
                click.echo(NO_BUNDLE, err=True)
            if not no_browser and _has_browser():
                Thread(target=webbrowser.open, args=[url_of(host, port)], daemon=True).start()

        run(settings, listener, announce)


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
