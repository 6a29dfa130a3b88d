"""Code looks and eye contact from wearable video.

Each name is imported when first used, so importing the package costs nothing.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
