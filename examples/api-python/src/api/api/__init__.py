"""Call an HTTP API: describe a Request, and give it to an Api."""

from .client import Api, connect
from .request import OMIT, ApiError, Request, Shape, Styled
from .results import Result

__all__ = ["OMIT", "Api", "ApiError", "Request", "Result", "Shape", "Styled", "connect"]
