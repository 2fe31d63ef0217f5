"""Gzip that remembers its files: compressing the scripts costs as much as building a page."""

from cachetools import LRUCache
from tornado.httputil import HTTPHeaders, HTTPServerRequest
from tornado.web import GZipContentEncoding

_files: LRUCache[str, bytes] = LRUCache(16 * 2**20, getsizeof=len)


class GzipOnce(GZipContentEncoding):
    """A file is known by its ETag, which is a hash of its content."""

    def __init__(self, request: HTTPServerRequest) -> None:
        super().__init__(request)
        self._etag = ""
        self._unread = 0
        self._parts: list[bytes] = []
        self._known: bytes | None = None
        self._headers = HTTPHeaders()

    @property
    def _is_packed(self) -> bool:
        return "Content-Encoding" in self._headers

    def transform_first_chunk(
        self, status_code: int, headers: HTTPHeaders, chunk: bytes, finishing: bool
    ) -> tuple[int, HTTPHeaders, bytes]:
        # Only files are streamed with a known length.
        if status_code == 200 and not finishing and "Content-Length" in headers:
            self._etag, self._unread = headers.get("Etag", ""), int(headers["Content-Length"])
        self._known, self._headers = _files.get(self._etag), headers
        result = super().transform_first_chunk(status_code, headers, chunk, finishing)
        if self._known is None or not self._is_packed:
            return result
        headers["Content-Length"] = str(len(self._known))
        return status_code, headers, self._known

    def transform_chunk(self, chunk: bytes, finishing: bool) -> bytes:
        if self._known and self._is_packed:
            return b""  # the whole file goes with the headers
        packed = super().transform_chunk(chunk, finishing)
        if self._etag and self._is_packed:
            self._parts.append(packed)
            self._unread -= len(chunk)
            # A download that was broken off finishes too.
            if finishing and not self._unread and sum(map(len, self._parts)) <= _files.maxsize:
                _files[self._etag] = b"".join(self._parts)
        return packed
