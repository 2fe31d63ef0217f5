import gzip
from uuid import uuid4

import pytest
from tornado.httputil import HTTPHeaders, HTTPServerRequest, RequestStartLine

from corta_el_plano.hosts.server.compression import GzipOnce

CHUNKS = [b"uno " * 500, b"dos " * 500, b"tres " * 500]
FILE = b"".join(CHUNKS)


def send(etag, chunks=CHUNKS, accepted="gzip", status=200):
    """The headers and the body of a file streamed as Tornado streams it."""
    request = HTTPServerRequest(
        start_line=RequestStartLine("GET", "/", "HTTP/1.1"),
        headers=HTTPHeaders({"Host": "localhost", "Accept-Encoding": accepted}),
    )
    headers = HTTPHeaders(
        {"Content-Type": "text/javascript", "Content-Length": str(len(FILE)), "Etag": etag}
    )
    transform = GzipOnce(request)
    _, headers, body = transform.transform_first_chunk(status, headers, chunks[0], False)
    body += b"".join(transform.transform_chunk(chunk, False) for chunk in chunks[1:])
    return headers, body + transform.transform_chunk(b"", True)


@pytest.fixture
def etag():
    return uuid4().hex


def test_the_second_visitor_gets_the_same_bytes(etag):
    _, first = send(etag)
    headers, second = send(etag)
    assert second == first
    assert gzip.decompress(second) == FILE
    assert (headers["Content-Encoding"], headers["Content-Length"]) == ("gzip", str(len(second)))


def test_nothing_is_compressed_for_the_second_visitor(etag, monkeypatch):
    _, first = send(etag)
    monkeypatch.setattr(gzip.GzipFile, "write", lambda *_: pytest.fail("compressed again"))
    assert send(etag)[1] == first


def test_a_changed_file_is_compressed_anew(etag):
    send(etag)
    assert gzip.decompress(send(etag + "2", CHUNKS[::-1])[1]) == b"".join(CHUNKS[::-1])


def test_a_broken_download_is_not_kept(etag):
    send(etag, CHUNKS[:2])
    assert gzip.decompress(send(etag)[1]) == FILE


def test_a_range_is_not_answered_with_the_whole_file(etag):
    send(etag)
    assert gzip.decompress(send(etag, CHUNKS[:1], status=206)[1]) == CHUNKS[0]


def test_a_browser_without_gzip_gets_the_plain_file(etag):
    send(etag)
    assert send(etag, accepted="identity")[1] == FILE
