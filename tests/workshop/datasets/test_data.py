"""`srl data ewt`, on tiny made-up sources: from disk, and from a git server on the loopback."""

import os
import re
import shutil
import socketserver
import subprocess
import threading
from pathlib import Path

import pytest

from srl_plugins.apps.commands.main import main
from srl_plugins.workshop.datasets.corpora import CORPORA
from srl_plugins.workshop.datasets.ewt import build, download
from srl_plugins.workshop.datasets.ewt.sources import FRAMES, SKELETONS, SOURCES, WORDS

FRAME = '<frameset><roleset id="go.02"/></frameset>\n'
SKELETON = """\
doc  {0}  0  [WORD]  NNP  (TOP(S*  -   -      (ARG0*)
doc  {0}  1  [WORD]  VBD       *)) go  go.02     (V*)

"""
ROWS = (
    "doc\t{0}\t0\t{1}\tNNP\t(TOP(S*\t-\t-\t(ARG0*)\n"
    "doc\t{0}\t1\twent\tVBD\t*))\tgo\tgo.02\t(V*)\n\n"
)
DOCUMENTS = {
    "a": ["Al went", "Bo went off", ":) went"],
    "b": ["Zoë went"],
    "c": ["# went"],
    "d": ["Di went"],
}


def conllu(sentence):
    rows = (f"{number}\t{word}\t_\n" for number, word in enumerate(sentence.split(), 1))
    return f"# text = {sentence}\n{''.join(rows)}\n"


EXPECTED = {
    "train.gold_conll": ROWS.format(0, "Zoë") + ROWS.format(0, "Al") + ROWS.format(2, ":)"),
    "dev.gold_conll": ROWS.format(0, "#"),
    "test.gold_conll": ROWS.format(0, "Di"),
    "frames/go.xml": FRAME,
    "frames/same.xml": FRAME,
    "ud/train.conllu": "".join(map(conllu, ["Zoë went", "Al went", ":) went"])),
    "ud/dev.conllu": conllu("# went"),
    "ud/test.conllu": conllu("Di went"),
}


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def files_in(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_text(encoding="utf-8")
        for file in folder.rglob("*")
        if file.is_file()
    }


@pytest.fixture(autouse=True)
def offline_git(monkeypatch):
    """Git may use neither HTTPS, by which the real sources are named, nor the user's settings."""
    monkeypatch.setattr("srl_plugins.workshop.datasets.ewt.download.PAUSES", (0,))
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "git")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")


@pytest.fixture
def sources(tmp_path):
    lists = {"train": ["b.xml", "absent.xml", "a.xml"], "dev": ["c.xml.conllu"], "test": ["d.xml"]}
    files = {f"{FRAMES.name}/frames/{name}.xml": FRAME for name in ("go", "same")}
    for split, names in lists.items():
        listing = "".join(f"email/00/{name}\n" for name in names)
        files[f"{SKELETONS.name}/docs/evaluation/ewt.{split}.txt"] = listing
    for name, sentences in DOCUMENTS.items():
        skeleton = "".join(map(SKELETON.format, range(len(sentences))))
        files[f"{SKELETONS.name}/data/google/ewt/email/00/{name}.xml.gold_skel"] = skeleton
        words = "".join(map(conllu, sentences))
        files[f"{WORDS.name}/not-to-release/sources/email/{name}.xml.conllu"] = words
    write_files(tmp_path / "sources", files)
    return tmp_path / "sources"


@pytest.fixture
def target(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home" / "data" / "ewt"


def srl_data(target, sources=None):
    return main(["data", "ewt", str(target), *(["--from", str(sources)] if sources else [])])


def nothing_was_written(target):
    return not os.listdir(target.parents[1])


def test_from_a_folder(sources, target, capsys):
    assert srl_data(target, sources) == 0
    assert files_in(target) == EXPECTED
    assert os.listdir(target.parents[1]) == ["data"]
    output = capsys.readouterr().out
    for fact in ("3 sentences, 6 words", "no roles: 1", "not fitting: 1", "CC BY-SA 4.0", "LDC"):
        assert fact in output


def test_a_second_run_completes_a_result_and_keeps_other_files(sources, target):
    mine = {"notes.txt": "mine", "frames/mine.xml": "mine"}
    write_files(
        target, mine | {name: EXPECTED[name] for name in ("dev.gold_conll", "frames/go.xml")}
    )
    assert srl_data(target, sources) == 0
    assert files_in(target) == EXPECTED | mine


@pytest.mark.parametrize("name", ["train.gold_conll", "frames/go.xml", "frames"])
def test_a_file_that_differs_is_never_replaced(sources, target, capsys, name):
    write_files(target, {name: "edited"})
    assert srl_data(target, sources) == 1
    assert f"{name} exists and differs" in capsys.readouterr().err
    assert files_in(target) == {name: "edited"}


def test_a_file_in_place_of_the_folder(sources, target, capsys):
    target.parent.write_text("mine")
    assert srl_data(target, sources) == 1
    assert "expected a folder" in capsys.readouterr().err


def test_an_interrupt_among_the_last_renames_undoes_them(sources, target, monkeypatch):
    def rename(source, destination):
        if destination == target / "test.gold_conll":
            raise KeyboardInterrupt
        os.rename(source, destination)

    write_files(target, {"notes.txt": "mine"})
    monkeypatch.setattr(Path, "rename", rename)
    assert srl_data(target, sources) == 130
    assert os.listdir(target) == ["notes.txt"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("d.xml.conllu", None, "d.xml.conllu: cannot be read"),
        ("d.xml.conllu", conllu("Di went") * 2, "has 1 sentences, but"),
        ("d.xml.conllu", "1\tDi Lee\t_\n2\twent\t_\n", "'Di Lee' holds a space"),
        ("d.xml.gold_skel", None, "ewt.test.txt: no document in this list"),
        ("d.xml.gold_skel", "doc 0 0\n", "d.xml.gold_skel, line 1: the row has 3 columns"),
        ("go.xml", "<frameset>", "go.xml, line 1: not well-formed"),
    ],
)
def test_a_faulty_source_leaves_nothing(sources, target, capsys, name, text, message):
    (file,) = sources.rglob(name)
    file.unlink()
    if text:
        file.write_text(text)
    assert srl_data(target, sources) == 1
    assert message in capsys.readouterr().err
    assert nothing_was_written(target)


def test_a_missing_subfolder_is_named(sources, target, capsys):
    shutil.rmtree(sources / WORDS.name)
    assert srl_data(target, sources) == 1
    assert "has no subfolder ud-english-ewt-r2.1" in capsys.readouterr().err


def git(folder, *arguments):
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *arguments]
    return subprocess.check_output(command, cwd=folder, text=True).strip()


def commit(folder, files):
    write_files(folder, files)
    git(folder, "add", ".")
    git(folder, "commit", "--quiet", "--message=Change")
    return git(folder, "rev-parse", "HEAD")


def publish(folder):
    """Make a repository with history on both sides of the commit that is returned.

    The server loses an earlier commit and an unwanted file, so a client that asks for either fails.
    """
    git(folder, "init", "--quiet", "--initial-branch=main")
    git(folder, "config", "uploadpack.allowFilter", "true")
    git(folder, "config", "uploadpack.allowAnySHA1InWant", "true")
    commit(folder, {"old.txt": "old"})
    (folder / "old.txt").unlink()
    wanted = commit(folder, {"data/other/big.gold_skel": "unwanted"})
    commit(folder, {"frames/later.xml": FRAME})
    for name in (f"{wanted}:data/other/big.gold_skel", f"{wanted}~:"):
        lost = git(folder, "rev-parse", name)
        (folder / ".git" / "objects" / lost[:2] / lost[2:]).unlink()
    return wanted


@pytest.fixture
def served(sources, monkeypatch):
    """The sources, on a server that the command is pointed at."""

    class Daemon(socketserver.BaseRequestHandler):
        def handle(self):
            options = [
                "--inetd",
                "--export-all",
                "--log-destination=none",
                f"--base-path={sources}",
            ]
            subprocess.run(["git", "daemon", *options], stdin=self.request, stdout=self.request)

    with socketserver.TCPServer(("127.0.0.1", 0), Daemon) as server:
        address = f"git://127.0.0.1:{server.server_address[1]}"
        published = [
            source._replace(url=f"{address}/{source.name}", commit=publish(sources / source.name))
            for source in SOURCES
        ]
        monkeypatch.setattr(build, "SOURCES", published)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield published
        server.shutdown()


def test_the_download_takes_only_the_named_commits_and_paths(served, target, monkeypatch, capsys):
    monkeypatch.setattr(download, "FILES_A_REQUEST", 3)
    assert srl_data(target) == 0
    assert files_in(target) == EXPECTED
    output, progress = capsys.readouterr()
    assert "CC BY-SA 4.0" in output
    assert "7/7" in progress


def test_a_failed_fetch_leaves_nothing(served, target, capsys):
    served[-1] = served[-1]._replace(commit="1" * 40)
    assert srl_data(target) == 1
    assert f"srl data: cannot fetch {served[-1].url}:\nfatal:" in capsys.readouterr().err
    assert nothing_was_written(target)


def test_without_git(served, target, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(target))
    assert srl_data(target) == 1
    assert "the download needs git" in capsys.readouterr().err
    assert nothing_was_written(target)


def test_a_fetch_is_tried_again_and_ignores_the_users_hash(served, target, monkeypatch):
    monkeypatch.setenv("GIT_DEFAULT_HASH", "sha256")
    run, fetches = subprocess.run, []

    def flaky(command, **options):
        if "fetch" in command:
            fetches.append(command)
            if len(fetches) % 2:
                raise subprocess.CalledProcessError(128, command, stderr=b"reset")
        return run(command, **options)

    monkeypatch.setattr(subprocess, "run", flaky)
    assert srl_data(target) == 0 and files_in(target) == EXPECTED


def test_the_command_offers_every_corpus(capsys):
    """It lists them itself, so that its help needs none of their imports."""
    with pytest.raises(SystemExit):
        main(["data", "--help"])
    offered = re.search("{(.*?)}", capsys.readouterr().out)[1]
    assert set(offered.split(",")) == set(CORPORA)
