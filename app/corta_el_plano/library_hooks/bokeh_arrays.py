"""Bokeh's own format for arrays, written without its serializer."""

import zlib
from functools import cache

import numpy as np

_GZIP = 16  # zlib adds this to the window's bits to ask for that format


def as_bokeh_array(array: np.ndarray) -> object:
    """An array as BokehJS reads it, which is always as gzip."""
    if array.dtype == np.int64:  # a browser's arrays have no such type
        array = array.astype(float)
    return {
        "type": "ndarray",
        "array": {"type": "bytes", "data": _gzipped(array.tobytes())},
        "shape": array.shape,
        "dtype": _name_of(array.dtype),
        "order": "little",
    }


def _gzipped(content: bytes) -> bytes:
    """A map of votes shrinks to a tenth. A few numbers are not worth zlib's 256 kB of tables."""
    level, window, memory = (3, 15, 8) if len(content) > 500 else (0, 9, 1)
    packer = zlib.compressobj(level, wbits=_GZIP + window, memLevel=memory)
    return packer.compress(content) + packer.flush()


@cache  # NumPy works it out anew each time, which takes longer than all the rest
def _name_of(kind: np.dtype) -> str:
    return kind.name
