import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.conftest import missing
from tests.postgres import find_programs

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the run forks and kills its servers")


def fault_run(*arguments):
    """The finished process, and the counts that it printed."""
    command = [sys.executable, "-m", "bench.faults", "--rooms=6", "--blackouts=0", *arguments]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=300)
    print(done.stdout, done.stderr)
    return done, {what: int(count) for count, what in re.findall(r"^ +(\d+) (.+)$", done.stdout, re.M)}


@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_nothing_is_lost_in_a_short_fault_run(store):
    if store == "postgresql" and not find_programs():
        missing("PostgreSQL is not installed")
    done, counts = fault_run(f"--store={store}", "--kills=4", "--outages=1")
    assert (done.returncode, counts["violations"], counts["kills"]) == (0, 0, 4)
    assert counts["acts in flight at a kill"] >= 3
    assert counts["club requests in flight at a kill"] >= 1
    for what in ("acts stored with a clock's time", "acts stored ahead", "sights shown to watchers"):
        assert counts[what] > 0
    assert counts["club nights finished"] >= 1
    assert counts["acts stored"] >= counts["acts acknowledged"] > 100


def test_a_server_that_acknowledges_before_it_commits_is_caught():
    done, _ = fault_run("--store=sqlite", "--kills=1", "--outages=0", "--early-ack")
    assert done.returncode == 1
    assert re.search(r"lost: act \d+ was acknowledged as version \d+, but is not stored", done.stdout)
