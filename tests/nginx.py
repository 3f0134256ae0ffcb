"""A real nginx before a server, set up with the very block in docs/hosting.md."""

import re
from contextlib import contextmanager
from pathlib import Path

from tests.postgres import free_port
from tests.serving import listening

HOSTING = (Path(__file__).parents[1] / "docs" / "hosting.md").read_text(encoding="utf-8")
(BLOCK,) = re.findall(r"```nginx\n(.*?)```", HOSTING, re.DOTALL)


@contextmanager
def behind_nginx(program, folder, server, block=BLOCK):
    """Gives the address that nginx serves at."""
    port = free_port()
    assert "http://127.0.0.1:8000" in block
    block = block.replace("http://127.0.0.1:8000", server.url)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\n"
        f"http {{ access_log off; {' '.join(f'{kind}_temp_path {kind};' for kind in kinds)}\n"
        f"server {{ listen 127.0.0.1:{port};\n{block} }} }}"
    )
    with listening([program, "-p", folder, "-c", "nginx.conf"], port):
        yield f"http://127.0.0.1:{port}"
