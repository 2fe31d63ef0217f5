"""Runs a real nginx on loopback, with no need for root."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.serving import PATIENCE_SECONDS

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(directives, folder):
    """Yields the URL of a `server` block with these directives."""
    user = "user root;" if os.geteuid() == 0 else ""  # or its worker could not enter the folder
    with socket.create_server(("127.0.0.1", 0)) as listener:
        host = f"127.0.0.1:{listener.getsockname()[1]}"
        paths = "".join(f"{kind}_temp_path {kind};" for kind in _TEMPORARY)
        (folder / "nginx.conf").write_text(
            f"{user} daemon off; pid nginx.pid; error_log stderr; events {{}}\n"
            f"http {{ access_log off; {paths} server {{ listen {host};\n{directives}\n}} }}"
        )
        command = [NGINX, "-p", folder, "-c", "nginx.conf"]
        # nginx inherits the socket, as in its own upgrades: no race for a port, and no waiting.
        inherited = {**os.environ, "NGINX": f"{listener.fileno()};"}
        process = subprocess.Popen(command, env=inherited, pass_fds=[listener.fileno()])
    try:
        yield f"http://{host}/"
    finally:
        process.terminate()
        process.wait(PATIENCE_SECONDS)
