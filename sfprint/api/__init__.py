"""Everything that a user can do. docs/python.md shows how to call it, and `__init__.pyi` lists the names.

A module is imported when one of its names is first used, so a call pays only for the libraries that it needs. A module
here reaches a heavier one in the same way, as `api.name`.
"""

from lazy_loader import attach_stub

__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
