"""Runs a command while a distcc server of our own listens on loopback."""

import os
import socket
import subprocess
import sys

# The test owns the socket, so there is no port to race for: each connection
# gets a server in inetd mode.
with socket.create_server(("127.0.0.1", 0)) as listener:
    listener.settimeout(0.05)
    host = f"127.0.0.1:{listener.getsockname()[1]}"
    client = subprocess.Popen(sys.argv[1:],
                              env={**os.environ, "DISTCC_HOSTS": host})
    while client.poll() is None:
        try:
            connection, _ = listener.accept()
        except TimeoutError:
            continue
        with connection:
            connection.setblocking(True)
            subprocess.run(["distccd", "--inetd", "--allow", "127.0.0.1",
                            "--log-level", "info", "--log-file",
                            os.environ["SERVER_LOG"]],
                           stdin=connection, stdout=connection, check=False)
sys.exit(client.returncode)
