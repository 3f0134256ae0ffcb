"""Three classes extend uvicorn's, through names that it does not promise to keep."""

import inspect
import re

import pytest
import uvicorn

from tablier.server.process.connections import Connections
from tablier.server.process.running import DrainingServer
from tablier.server.process.sockets import Sockets


@pytest.mark.parametrize("extension", [Connections, Sockets, DrainingServer])
def test_uvicorn_still_has_all_that_an_extension_leans_on(extension):
    library = inspect.getmodule(extension.__base__)
    used = set(re.findall(r"(?:self|super\(\)|request)\.([a-z]\w*)", inspect.getsource(extension)))
    offered = set(re.findall(r"(?:def |self\.)(\w+)", inspect.getsource(library)))
    assert used
    assert used <= offered, (
        f"{library.__name__} of uvicorn {uvicorn.__version__} has no {sorted(used - offered)}, so "
        f"{extension.__name__} may no longer hold the limits in docs/hosting.md. If uvicorn has an option "
        "for them, use it and delete the class. Otherwise port the class, or cap uvicorn in pyproject.toml. "
        "Then run test_connections.py, test_limits.py and test_operation.py, which hold those limits."
    )
