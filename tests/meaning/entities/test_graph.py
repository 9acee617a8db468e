import csv
import io
import json
import re
from xml.etree import ElementTree

import networkx
import pytest

from srl_plugins.apps.commands.main import main

ARTICLES = {
    "a.txt": "Marie Curie visited Paris. She did not visit Rome. Smith sold <b>a van</b>.",
    "b.txt": "Marie Curie left Warsaw. Tom Reed said that Marie Curie bought a boat. Smith left.",
    "c.txt": "Tom Reed met Ann Lee in 1990. Tom Reed hired Ann Lee in 1985. "
    "Tom Reed never met Bo Diaz.",
}


@pytest.fixture(scope="module")
def saved(english, tmp_path_factory):
    folder = tmp_path_factory.mktemp("graph")
    for name, text in ARTICLES.items():
        (folder / name).write_text(text)
    files = [str(folder / name) for name in ARTICLES]
    assert main(["label", "en", *files, "--output", str(folder / "saved.jsonl")]) == 0
    return folder / "saved.jsonl"


def graph_of(saved, *options):
    assert main(["graph", str(saved), "-o", str(saved.with_name("a.graphml")), *options]) == 0
    return networkx.read_graphml(saved.with_name("a.graphml"), force_multigraph=True)


def test_a_full_name_is_merged_over_documents_and_a_surname_is_not(saved):
    nodes = [node for _, node in graph_of(saved).nodes(data=True)]
    assert [node["documents"] for node in nodes if node["name"] == "Marie Curie"] == [2]
    assert [node["documents"] for node in nodes if node["name"] == "Smith"] == [1, 1]


def test_edges_are_asserted_by_default_and_keep_their_negation(saved):
    labels = [label for *_, label in graph_of(saved).edges(data="label")]
    assert "did not visit" in labels and "bought" not in labels
    edges = [edge for *_, edge in graph_of(saved, "--stance", "reported").edges(data=True)]
    assert [(edge["label"], edge["attributed_name"]) for edge in edges] == [
        ("reported: bought", "Tom Reed")
    ]


def test_a_passives_edge_does_not_read_as_an_active(english, tmp_path):
    (tmp_path / "a.txt").write_text("Tom Reed was hired by Ann Lee.")
    saved = tmp_path / "saved.jsonl"
    assert main(["label", "en", str(tmp_path / "a.txt"), "--output", str(saved)]) == 0
    assert [label for *_, label in graph_of(saved).edges(data="label")] == ["was hired by"]


def test_the_page_keeps_text_as_text(saved):
    assert main(["graph", str(saved), "-o", str(page := saved.with_name("a.html"))]) == 0
    assert "Marie Curie" in page.read_text() and "<b>a van" not in page.read_text()
    assert "&lt;b&gt;a van" in page.read_text()


def test_an_input_is_never_overwritten(saved, capsys):
    assert main(["graph", str(saved), "-o", str(saved)]) == 1
    assert "one of the inputs" in capsys.readouterr().err


def test_the_importers_find_each_label_and_keep_parallel_edges(saved):
    graph_of(saved)
    root = ElementTree.parse(saved.with_name("a.graphml"))
    assert all(key.get("id") == key.get("attr.name") for key in root.iterfind("{*}key"))
    edges = root.findall(".//{*}edge")
    assert {edge[0].get("key") for edge in edges} == {"label"}
    ends = [tuple(map(edge.get, ("source", "target", "type"))) for edge in edges]
    assert len({end[:2] for end in ends}) < len(set(ends)) == len(edges)


def test_the_page_labels_its_ties_and_has_timelines(saved):
    page = saved.with_name("a.html")
    assert main(["graph", str(saved), "-o", str(page)]) == 0
    drawing, lists = page.read_text().split("</svg>")
    ties = re.findall('class="tie"[^>]*>([^<]*)', drawing)
    # What Smith sold is markup, which a model may or may not take for an entity.
    assert [tie for tie in ties if tie != "sold"] == ["visited", "left", "met +1"]
    assert drawing.count("<line") == len(ties) and "never met" in lists
    section = next(part for part in lists.split("<h2") if "<bdi>Tom Reed</bdi> <small>" in part)
    assert re.findall("<time>(.*?)</time>", section) == ["1985", "1990"]


@pytest.fixture
def aliases(tmp_path):
    (tmp_path / "a.csv").write_text("alias,name,type\nSmith,Tarn,organization\nTom Reed,T. Reed,\n")
    return ["--aliases", str(tmp_path / "a.csv")]


def test_aliases_correct_the_graph_and_the_rows(saved, aliases, capfd):
    nodes = [node for _, node in graph_of(saved, *aliases).nodes(data=True)]
    assert [(node["type"], node["documents"]) for node in nodes if node["name"] == "Tarn"] == [
        ("organization", 2)
    ]
    assert main(["table", str(saved), "--rows", "facts", *aliases]) == 0
    rows = list(map(json.loads, capfd.readouterr().out.splitlines()))
    assert {row["subject_name"] for row in rows if row["subject"] == "Smith"} == {"Tarn"}
    assert {row["attributed_name"] for row in rows} == {None, "T. Reed"}


@pytest.mark.parametrize("format", ["jsonl", "csv", "parquet"])
def test_the_list_has_each_entity_of_the_graph(saved, aliases, capfdbinary, format):
    parquet = format == "parquet" and pytest.importorskip("pyarrow.parquet")
    options = ["--rows", "entities", "--across-documents", "--format", format, *aliases]
    assert main(["table", str(saved), *options]) == 0
    output = capfdbinary.readouterr().out
    if parquet:
        rows = parquet.read_table(io.BytesIO(output)).to_pylist()
    else:
        lines = output.decode("utf-8-sig").splitlines()
        rows = csv.DictReader(lines) if format == "csv" else map(json.loads, lines)
    graph = graph_of(saved, "--stance", "all", *aliases)
    assert sorted(
        (row["name"], int(row["facts"]), int(row["documents"])) for row in rows
    ) == sorted(
        (
            node["name"],
            len({*graph.in_edges(key, keys=True), *graph.out_edges(key, keys=True)}),
            node["documents"],
        )
        for key, node in graph.nodes(data=True)
        if node["type"] != "text"
    )


def test_only_entities_are_listed_across_documents(saved, capsys):
    assert main(["table", str(saved), "--across-documents"]) == 1
    assert "needs --rows entities" in capsys.readouterr().err
