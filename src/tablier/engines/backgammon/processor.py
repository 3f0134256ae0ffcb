"""Whether this processor can run bgsage. Importing it where it cannot would kill the process."""

import platform

import numpy as np


def require_avx2() -> None:
    """Raises ImportError on an x86 processor without the instructions that bgsage is built with."""
    if platform.machine().lower() not in {"x86_64", "amd64"}:
        return
    extensions = np.show_config("dicts").get("SIMD Extensions", {})
    present = {*extensions.get("baseline", ()), *extensions.get("found", ())}
    # From 2.4, NumPy names them as a group.
    if not ("X86_V3" in present or {"AVX2", "FMA3"} <= present):
        raise ImportError("this processor lacks AVX2")
