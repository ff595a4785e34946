from tests.support.understood import understood

__all__ = ["understood"]
