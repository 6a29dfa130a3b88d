"""Names for array types."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]
Image = NDArray[np.uint8]
"""Height x width x 3 in RGB order, or height x width for grey."""
Arrays = dict[str, NDArray[Any]]
