"""pandas, and the manual's recipe on a real Dask cluster. The stock stack has neither."""

import os
import signal
import threading

import pytest

import srl_plugins
from srl_plugins.core.errors import InputError
from tests.test_docs import blocks

pandas = pytest.importorskip("pandas")
distributed = pytest.importorskip("distributed")


def test_a_column_is_an_input_and_a_table_keeps_its_index_and_types(exported):
    labeller = srl_plugins.load(exported)
    reviews = pandas.DataFrame(
        {"text": ["Al ran. Bo ate.", None, "Bo left."], "lemma": [5, 3, 1]}, [7, 7, 2]
    )
    assert [len(each.frames) for each in labeller.label(reviews["text"].dropna())] == [2, 1]
    table = labeller.label_table(reviews, "text", keep=["lemma"])
    found = list(table[["kept_lemma", "predicate", "ARG0"]].itertuples(name=None))
    assert found == [(7, 5, "ran", "Al"), (7, 5, "ate", "Bo"), (2, 1, "left", "Bo")]
    assert labeller.label_table(reviews[:0], "text", keep=["lemma"]).dtypes.equals(table.dtypes)
    with pytest.raises(InputError, match="Use `label_table`"):
        labeller.label(reviews)
    with pytest.raises(InputError, match="no column is 'body'"):
        labeller.label_table(reviews, "body")


def test_the_recipe_loses_no_row_when_a_worker_is_killed(exported, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "reviews").mkdir()
    reviews = pandas.DataFrame(
        {"id": range(2400), "text": ["Al ran. Bo ate.", "Bo left.", None] * 800}
    )
    for at in range(0, 2400, 100):
        reviews[at : at + 100].to_parquet(tmp_path / "reviews" / f"{at:04}.parquet")
    (recipe,) = [each for each in blocks("documents.md", "python") if "dask" in each]
    recipe = recipe.replace('load("en")', f"load({str(exported)!r})").replace("Client(", "dict(")

    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with (
        distributed.LocalCluster(n_workers=2, **options) as cluster,
        distributed.Client(cluster) as client,
    ):
        victim, finished, written = min(client.run(os.getpid).values()), threading.Event(), []

        def kill():
            while not finished.wait(0.005):
                if parts := list(tmp_path.glob("frames/*.parquet")):
                    written.append(len(parts))
                    return os.kill(victim, signal.SIGKILL)

        killer = threading.Thread(target=kill)
        killer.start()
        try:
            exec(recipe, {"__name__": "__main__"})
        finally:
            finished.set()
            killer.join()
    assert written and written[0] < 24
    found = pandas.read_parquet(tmp_path / "frames").sort_values(["id", "sentence_start"])
    wanted = srl_plugins.load(exported).label_table(reviews, "text", keep=["id"])
    assert len(wanted) == 2400
    assert (
        found[["id", "predicate", "ARG0"]].values.tolist()
        == wanted[["id", "predicate", "ARG0"]].values.tolist()
    )
