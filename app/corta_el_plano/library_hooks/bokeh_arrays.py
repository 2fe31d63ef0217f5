"""Bokeh's own format for arrays, written without its serializer."""

import gzip

import numpy as np


def as_bokeh_array(array: np.ndarray) -> object:
    """An array as BokehJS reads it. Gzip makes a map of votes a tenth of its size."""
    if array.dtype == np.int64:  # a browser's arrays have no such type
        array = array.astype(float)
    return {
        "type": "ndarray",
        "array": {"type": "bytes", "data": gzip.compress(array.tobytes(), 3, mtime=0)},
        "shape": array.shape,
        "dtype": array.dtype.name,
        "order": "little",
    }
