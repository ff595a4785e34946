"""Putting off a library that another imports and never uses."""

import sys
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


class _Deferred(ModuleType):
    """The standard LazyLoader will not do: an import statement is enough to set it off."""

    def __getattr__(self, name: str) -> object:
        if name == "__file__":  # `inspect` asks every module
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)


def defer_import(name: str) -> None:
    """It is imported when something in it is first used, as by an owner's tool."""
    if name not in sys.modules:
        module = _Deferred(name)
        module.__spec__ = find_spec(name)
        sys.modules[name] = module
