from tests.rooms.conftest import _hang_up, anyio_backend, database_url, site, url  # noqa: F401
