"""Runs the command for the tests that are written in Python."""

import subprocess


def run(*arguments, status=0, stdin=b"", **options):
    done = subprocess.run(["consthash", *arguments], input=stdin,
                          capture_output=True, **options)
    assert done.returncode == status, (arguments, done.returncode, done.stderr)
    assert status != 0 or not done.stderr, done.stderr
    return done


def refusal(*arguments, **options):
    """The message of a run that must give up, having printed nothing."""
    done = run(*arguments, status=2, **options)
    assert not done.stdout, done.stdout
    return done.stderr.decode()


def values(*arguments, **options):
    output = run("hash", *arguments, **options).stdout
    return [int(line.split(b"\t")[0], 16) for line in output.splitlines()]
