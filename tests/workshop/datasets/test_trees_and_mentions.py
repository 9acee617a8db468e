from srl_plugins.apps.commands.main import main
from srl_plugins.formats.corpora import coreference
from srl_plugins.formats.corpora.coreference import Marked
from srl_plugins.formats.corpus import read_corpus

GAP = "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref\tURL\n"


def tree(name):
    return (
        f"1\t{name}\t_\tPROPN\t_\t_\t2\tnsubj\t_\tEntity=(1-person-new)\n"
        "2\tleft\t_\tVERB\t_\t_\t0\troot\t_\t_\n\n"
    )


def write_sources(folder):
    files = {"gum-open/splits.md": ""}
    for split, names in {"train": "Al Bo Cy", "dev": "Bo", "test": "Di"}.items():
        files["gum-open/splits.md"] += f"## {split}\n* GUM_news_{split}\n* GUM_fiction_{split}\n"
        files[f"gum-open/dep/GUM_news_{split}.conllu"] = "".join(map(tree, names.split()))
        files[f"ud-english-ewt-2025/not-to-release/file-lists/files.{split}"] = f"{split}.conllu\n"
        own = {"train": tree("Di") + tree("Ed"), "dev": tree("Cy"), "test": tree("Flo")}[split]
        files[f"ud-english-ewt-2025/not-to-release/sources/{split}.conllu"] = own
    for part, name in (("development", "Ann"), ("validation", "Eve")):
        row = f"1\t{name} met Mia and she left.\tshe\t16\t{name}\t0\tTRUE\tMia\t8\tFALSE\t-\n"
        files[f"gap/gap-{part}.tsv"] = GAP + row
    rows = [("Tom", "(0)"), ("hurt", ""), ("himself", "(0)")]
    lines = [
        "\t".join(["a", "0", str(at), word, *"_" * 8, mark]) for at, (word, mark) in enumerate(rows)
    ]
    files["litbank/coref/conll/a.conll"] = "\n".join(
        ["#begin document (a); part 0", *lines, "", "#end document\n"]
    )
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)


def test_no_training_tree_is_held_out_in_either_treebank(tmp_path):
    write_sources(tmp_path)
    assert main(["data", "trees", str(tmp_path / "out"), "--from", str(tmp_path)]) == 0
    for name, wanted in (("gum", ["Al"]), ("ewt", ["Ed"])):
        assert [
            one.words[0] for one in read_corpus(tmp_path / "out" / name / "train.conllu")
        ] == wanted


def test_three_corpora_become_marked_documents(tmp_path):
    write_sources(tmp_path)
    assert main(["data", "coreference", str(tmp_path / "out"), "--from", str(tmp_path)]) == 0
    gum, litbank, gap = (
        coreference.read(tmp_path / "out" / f"{name}_train.jsonl")[0]
        for name in ("gum", "litbank", "gap")
    )
    assert gum.sentences == [("Al", "left"), ("Cy", "left")]
    assert gum.mentions == [Marked(0, 0, 0, 1, "person"), Marked(1, 0, 0, 1, "person")]
    assert [(one.start, one.entity) for one in litbank.mentions] == [(0, 0), (2, 0)]
    ann, mia, she = gap.mentions
    assert (ann.start, she.start) == (0, 4) and ann.entity == she.entity != mia.entity


def test_a_head_is_calibrated_on_dev_and_on_documents_that_it_never_learns_from(tmp_path):
    write_sources(tmp_path)
    splits = tmp_path / "gum-open" / "splits.md"
    listed = "".join(f"* GUM_news_x{at}\n" for at in range(7))
    splits.write_text(splits.read_text().replace("## dev", listed + "## dev"))
    for at in range(7):
        (tmp_path / f"gum-open/dep/GUM_news_x{at}.conllu").write_text(tree(f"X{at}") + tree("Di"))
    assert main(["data", "coreference", str(tmp_path / "out"), "--from", str(tmp_path)]) == 0
    train, calibration = (
        [words[0] for one in coreference.read(tmp_path / "out" / name) for words in one.sentences]
        for name in ("gum_train.jsonl", "calibration.jsonl")
    )
    assert train == ["Al", "Cy", "X0", "X1", "X3", "X4", "X5"]
    assert calibration == ["X2", "X6", "Bo"]
