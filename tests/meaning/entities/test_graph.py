import networkx
import pytest

from srl_plugins.apps.commands.main import main

ARTICLES = {
    "a.txt": "Marie Curie visited Paris. She did not visit Rome. Smith sold <b>a van</b>.",
    "b.txt": "Marie Curie left Warsaw. Tom Reed said that Marie Curie bought a boat. Smith left.",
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
    assert [(edge["label"], edge["attributed_name"]) for edge in edges] == [("bought", "Tom Reed")]


def test_the_page_keeps_text_as_text(saved):
    assert main(["graph", str(saved), "-o", str(page := saved.with_name("a.html"))]) == 0
    assert "Marie Curie" in page.read_text() and "<b>a van" not in page.read_text()
    assert "&lt;b&gt;a van" in page.read_text()


def test_an_input_is_never_overwritten(saved, capsys):
    assert main(["graph", str(saved), "-o", str(saved)]) == 1
    assert "one of the inputs" in capsys.readouterr().err
