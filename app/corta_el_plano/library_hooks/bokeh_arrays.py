"""Bokeh's own format for arrays, written without its serializer."""

import zlib
from functools import cache, lru_cache

import numpy as np

_GZIP = 16  # zlib adds this to the window's bits to ask for that format


def as_bokeh_array(array: np.ndarray) -> object:
    """An array as BokehJS reads it, which is always as gzip."""
    if array.dtype == np.int64:  # a browser's arrays have no such type
        array = array.astype(float)
    packed = _squeezed if array.nbytes > 500 else _stored
    return {
        "type": "ndarray",
        "array": {"type": "bytes", "data": packed(array.tobytes())},
        "shape": array.shape,
        "dtype": _name_of(array.dtype),
        "order": "little",
    }


@lru_cache(16)  # every cut draws the same points again
def _squeezed(content: bytes) -> bytes:
    """A map of votes shrinks to a tenth."""
    return zlib.compress(content, 3, wbits=_GZIP + 15)


forget_arrays = _squeezed.cache_clear


def _stored(content: bytes) -> bytes:
    """A few numbers are not worth zlib's 256 kB of tables."""
    packer = zlib.compressobj(0, wbits=_GZIP + 9, memLevel=1)
    return packer.compress(content) + packer.flush()


@cache  # NumPy works it out anew each time, which takes longer than all the rest
def _name_of(kind: np.dtype) -> str:
    return kind.name
