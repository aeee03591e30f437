"""Scans that run out of room, are killed while writing, or run at once."""

import resource
import signal
import subprocess
from pathlib import Path

from command import refusal, run


def limit_file_size():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))


said = refusal("scan", "--names", "new", "-o", "db", preexec_fn=limit_file_size)
assert said == "db: error: cannot write the file: File too large\n", said


def start(names):
    return subprocess.Popen(["consthash", "scan", "-a", "fnv64", "--names",
                             names, "-o", "race/db"])


Path("race").mkdir()
database, whole = Path("race/db"), []
for prefix in "ab":
    Path(prefix).write_text("".join(f"{prefix}{i}\n" for i in range(100000)))
    done = run("scan", "-a", "fnv64", "--names", prefix, "-o", "-")
    whole.append(done.stdout)


def kill_while_writing(how):
    """Returns whether the signal came before the scan was through."""
    database.write_bytes(whole[0])
    scan = start("b")
    while scan.poll() is None and not list(database.parent.glob("*.tmp")):
        pass
    scan.send_signal(how)
    scan.wait()
    assert database.read_bytes() in whole
    return database.read_bytes() == whole[0]


for how in signal.SIGTERM, signal.SIGKILL:
    assert any(kill_while_writing(how) for _ in range(50))

# What a killed scan left behind is in nobody's way.
scans = [start(names) for names in "baba"]
while any(scan.poll() is None for scan in scans):
    assert database.read_bytes() in whole
assert [scan.returncode for scan in scans] == [0] * 4
assert database.read_bytes() in whole
