"""How many threads labelling should use."""

import math
import os
from pathlib import Path

# A container's share of the processor, as two numbers or "max" and one.
_QUOTA = Path("/sys/fs/cgroup/cpu.max")


def usable_cores() -> int:
    """Those that this process may use, which in a container may be few of the host's."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    quota, _, period = (_QUOTA.read_text() if os.access(_QUOTA, os.R_OK) else "").partition(" ")
    return min(cores or 1, math.ceil(int(quota) / int(period))) if quota.isdecimal() else cores or 1


def default_threads() -> int:
    """`OMP_NUM_THREADS` sets them, as for torch.

    With the whole machine to use it is 0, at which ONNX Runtime takes one a physical core.
    """
    if (given := os.environ.get("OMP_NUM_THREADS", "")).isdecimal():
        return int(given)
    return 0 if (cores := usable_cores()) == os.cpu_count() else cores
