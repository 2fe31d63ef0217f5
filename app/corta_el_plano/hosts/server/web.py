"""The web server: the app at `/`, its files at `/assets/` and a `/health` route."""

import asyncio
import gc
import mimetypes
import signal
import sys
from collections.abc import Callable, Sequence

import panel as pn
from panel.io.server import Server, get_server
from tornado.httpserver import HTTPServer
from tornado.log import access_log
from tornado.web import RequestHandler

from corta_el_plano.hosts.server import assets, limits, site_files
from corta_el_plano.hosts.server.admission import AdmittedSocket, QueuedPage, is_not_a_refusal
from corta_el_plano.hosts.server.compression import GzipOnce
from corta_el_plano.hosts.server.ports import require_free
from corta_el_plano.hosts.server.session import open_page
from corta_el_plano.language import shared
from corta_el_plano.library_hooks.bokeh_server import UnlockedSocket, replace_handlers
from corta_el_plano.library_hooks.tornado_gate import Gate
from corta_el_plano.library_hooks.tornado_select import lift_select_limit

# Chromium opens addresses of up to 2 MiB, and the websocket's handshake carries the query,
# a third longer as base64, in the session token.
MAX_HEADER_BYTES = 8 * 2**20

# A phone that leaves the network never closes its socket; an unanswered ping does.
PING_SECONDS = 20

# However steadily it trickles in, a request must be whole by then.
REQUEST_SECONDS = 300

# On bad Wi-Fi, or behind a whole class, a page's websocket comes long after the page.
SECONDS_TO_CONNECT = 60

CLOSED_TABS_EVERY_SECONDS = 2
# A full collection stops every visitor. Panel asks for one whenever tabs have closed, which is
# when there is something to collect, so the automatic ones can be rare.
COLLECTOR_THRESHOLDS = (5000, 10, 1000)


class Health(RequestHandler):
    """Says that the server is up, without the cost of a session."""

    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.write({"status": "ok"})

    head = get


class PromptSocket(AdmittedSocket, UnlockedSocket):
    """A Bokeh message is several small writes, which Nagle's algorithm holds back for 40 ms."""

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        super().open(*args, **kwargs)  # type: ignore[no-untyped-call]

    def on_close(self) -> None:
        # A page recovers with a new session, never by rejoining, so this one need not linger.
        if self.connection is not None:
            self.connection.session.request_expiration()
        super().on_close()

    def check_origin(self, origin: str) -> bool:
        # Bokeh's own list knows neither schemes nor IPv6, and hides Tornado's.
        return self.check_trusted_origin(origin) or super().check_origin(origin)


def build_server(address: str, port: int, origins: Sequence[str] = ()) -> Server:
    """Warm the app up and bind the port, inside a running loop. Raises OSError if it cannot."""
    require_free(address, port)
    lift_select_limit()
    HTTPServer.configure(Gate, files=limits.raise_file_limit())
    access_log.addFilter(is_not_a_refusal)

    # Windows' registry may call these text/plain, which browsers refuse to run or apply.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")

    replace_handlers({"/ws": PromptSocket, "/?": QueuedPage})

    # Panel calls plain functions only, so this cannot be a `partial`.
    def page() -> pn.Template:
        return open_page(assets.VERSIONED_URL, assets.SCRIPT_URL)

    # Besides `origins`, Tornado accepts a websocket from the host the page was asked from.
    return get_server(
        page,
        address=address,
        port=port,
        title=str(shared("product")),
        warm=True,
        extra_patterns=[
            ("/health", Health),
            *assets.ROUTES,
            site_files.ROUTE,
        ],
        trusted_origins=list(origins),
        transforms=[GzipOnce],
        http_server_kwargs={
            "max_header_size": MAX_HEADER_BYTES,
            "idle_connection_timeout": REQUEST_SECONDS,
            "body_timeout": REQUEST_SECONDS,
        },
        unused_session_lifetime_milliseconds=SECONDS_TO_CONNECT * 1000,
        websocket_compression_level=1,
        websocket_compression_mem_level=5,
        websocket_ping_interval=PING_SECONDS,
        # Bokeh's own pings never give up on a peer.
        keep_alive_milliseconds=0,
        check_unused_sessions_milliseconds=CLOSED_TABS_EVERY_SECONDS * 1000,
    )


async def serve(
    address: str, port: int, on_ready: Callable[[int], None], origins: Sequence[str] = ()
) -> None:
    """Serve until a signal to stop, and ignore any more, so that the rooms can be saved in peace.

    `on_ready` gets the port once visitors can come in.
    """
    server = build_server(address, port, origins)
    gc.collect()
    gc.freeze()  # what is loaded by now stays for good, so no collection need look at it
    gc.set_threshold(*COLLECTOR_THRESHOLDS)
    loop = asyncio.get_running_loop()
    stopping = asyncio.Event()
    stops = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        stops.append(signal.SIGHUP)  # the terminal's window is closed, and it is not under `nohup`
    for number in stops:
        # Windows has no `loop.add_signal_handler`.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    server.start()
    try:
        on_ready(server.port or port)
        await stopping.wait()
    finally:
        for number in stops:
            signal.signal(number, signal.SIG_IGN)
        server.stop()
