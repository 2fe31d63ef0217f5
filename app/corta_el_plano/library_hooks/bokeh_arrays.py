"""Bokeh's own format for arrays, written without its serializer."""

import gzip

import numpy as np


def as_bokeh_array(array: np.ndarray) -> object:
    """An array as BokehJS reads it, which is always as gzip."""
    # A map of votes shrinks to a tenth. A few numbers are not worth starting to compress.
    level = 3 if array.nbytes > 500 else 0
    if array.dtype == np.int64:  # a browser's arrays have no such type
        array = array.astype(float)
    return {
        "type": "ndarray",
        "array": {"type": "bytes", "data": gzip.compress(array.tobytes(), level, mtime=0)},
        "shape": array.shape,
        "dtype": array.dtype.name,
        "order": "little",
    }
