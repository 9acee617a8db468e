import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.tiny import ROOT

PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


def command(model, *options):
    return [Path(sys.executable).with_name("srl"), "label", model, *options]


def test_two_workers_write_what_one_does_up_to_a_bad_line(exported, tmp_path):
    (tmp_path / "a.jsonl").write_text((ROOT / "sample" / "dev.jsonl").read_text() + "{\n")
    options = (tmp_path / "a.jsonl", "--buffer", "30", "--format", "conll", "--workers")
    one, two = (subprocess.run(command(exported, *options, n), capture_output=True) for n in "12")
    assert (one.returncode, one.stdout.count(b"\n\n")) == (1, 40) and b"line 41" in one.stderr
    assert (two.returncode, two.stdout, two.stderr) == (1, one.stdout, one.stderr)


def running(pid):
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and stat.read_text().rpartition(")")[2].split()[0] != "Z"


def workers_of(pid):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            parent = (process / "stat").read_text().rpartition(")")[2].split()[1]
            if int(parent) == pid and b"child.serve" in (process / "cmdline").read_bytes():
                found.append(int(process.name))
    return found


@pytest.mark.parametrize("event", ["a worker dies", "ctrl-c", "the parent dies"])
def test_no_process_outlives_the_run(exported, event):
    arguments = command(exported, "--buffer", "1", "--workers", "2")
    with subprocess.Popen(arguments, text=True, start_new_session=True, **PIPES) as process:
        print("Al ran.", file=process.stdin, flush=True)
        assert '"ran"' in process.stdout.readline()
        workers = workers_of(process.pid)
        assert workers
        if event == "a worker dies":
            for worker in workers:
                os.kill(worker, signal.SIGKILL)
            output, errors = process.communicate("Bo ate.\n", timeout=120)
            assert (process.returncode, output) == (1, "") and "a worker died" in errors
        elif event == "ctrl-c":
            os.killpg(process.pid, signal.SIGINT)
            assert (process.wait(120), process.stderr.read()) == (130, "")
        else:
            process.kill()
    deadline = time.monotonic() + 60
    while any(map(running, workers)):
        assert time.monotonic() < deadline
        time.sleep(0.05)
