"""One labeller, in several threads and processes."""

import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import srl_plugins
from srl_plugins.core.system.cores import default_threads
from srl_plugins.labelling.onnx import graph

TEXTS = [f"Ann bought {count} kites. Bo left." for count in range(24)]


@pytest.mark.parametrize("model", ["exported", "archive"])
def test_threads_may_share_it(request, model):
    labeller = srl_plugins.load(request.getfixturevalue(model))
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(labeller.label, TEXTS)) == list(map(labeller.label, TEXTS))


@pytest.mark.filterwarnings("ignore:.*fork")
def test_one_that_ran_on_threads_before_a_fork_works_after_it(exported):
    labeller, context = srl_plugins.load(exported, threads=2), multiprocessing.get_context("fork")
    wanted, (ours, theirs) = labeller.label(TEXTS), context.Pipe()
    child = context.Process(target=lambda: theirs.send(labeller.label(TEXTS)), daemon=True)
    child.start()
    assert ours.poll(120) and ours.recv() == wanted
    child.join()


def test_threads_are_those_asked_for_or_else_the_cores_that_it_may_use(exported, monkeypatch):
    counts, session = [], graph.onnxruntime.InferenceSession

    def counted(model, options, **settings):
        counts.append(options.intra_op_num_threads)
        return session(model, options, **settings)

    monkeypatch.setattr(graph.onnxruntime, "InferenceSession", counted)
    srl_plugins.load(exported, threads=3)
    assert max(counts) == 3
    monkeypatch.delenv("OMP_NUM_THREADS")
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda process: {0})
    assert default_threads() == 1


def test_workers_need_no_signal_masks(exported):
    """Windows has none."""
    code = "import signal, sys; del signal.pthread_sigmask\n"
    code += "import srl_plugins.apps.commands.main as srl"
    command = [sys.executable, "-c", f"{code}; sys.exit(srl.main())", "label", exported]
    done = subprocess.run([*command, "--workers", "2"], input=b"Bo left.", capture_output=True)
    assert b'"verb": "left"' in done.stdout, done.stderr
