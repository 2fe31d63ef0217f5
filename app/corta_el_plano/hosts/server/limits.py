"""How many sockets the system lets this process hold, and how to get more."""

import sys
from contextlib import suppress

# Far more than a school needs, and under the 10,240 that every macOS grants.
WANTED_FILES = 8192


def raise_file_limit() -> int:
    """Return how many files and sockets may be open at once. macOS starts a process with 256."""
    if sys.platform == "win32":
        return WANTED_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= WANTED_FILES:
        return WANTED_FILES
    wanted = WANTED_FILES if hard == resource.RLIM_INFINITY else min(hard, WANTED_FILES)
    with suppress(ValueError, OSError):  # the kernel may have a lower ceiling of its own
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
