"""Which entities of different documents are one, with the mentions given by hand."""

import pytest

from srl_plugins.core.entities import Entity, Mention
from srl_plugins.core.errors import InputError
from srl_plugins.formats.aliases import read_aliases
from srl_plugins.languages import ENGLISH
from srl_plugins.meaning.entities.aliases import Aliases
from srl_plugins.meaning.entities.merging import merge

TYPES = {"P": "person", "O": "organization", "L": "place"}


def merged(documents, aliases=None):
    """A document is one entity, such as `O Tarn Oil/Tarn`: its type, name and other mentions."""
    entities = []
    for document in documents:
        kind, texts = TYPES[document[0]], document[2:].split("/")
        name, proper = texts[0], not texts[0].islower()
        mentions = tuple(Mention(text, 0, 0, 0, 1, name, kind, proper) for text in texts)
        entities.append([Entity(1, name, kind, proper, mentions)])
    return [own[1] for own in merge(entities, ENGLISH.entity_words, aliases or Aliases())]


@pytest.mark.parametrize(
    ("documents", "name", "kind"),
    [
        (["P Norvex Oil", "O Norvex Oil/it", "L NORVEX OIL"], "Norvex Oil", "organization"),
        (["O Norvex Oil/Norvex", "P Norvex", "O Norvex"], "Norvex Oil", "organization"),
        (["P Norvex", "P Norvex", "O Norvex/it/the company"], "Norvex", "organization"),
        (["O Tarn", "O Tarn Oil/Tarn", "O Tarn Oil Ltd./Tarn"], "Tarn Oil Ltd.", "organization"),
        (["L United States/U.S.", "L US"], "United States", "place"),
        (["P Ann Marie Lee/Ann Lee", "P Ann Lee"], "Ann Marie Lee", "person"),
        (["P Ann O’Neil", "P Ann O'Neil/she"], "Ann O'Neil", "person"),
    ],
)
def test_these_are_one_in_any_order(documents, name, kind):
    for order in (documents, documents[::-1]):
        (entity,) = set(merged(order))
        assert (entity.name, entity.type, len(entity.documents)) == (name, kind, len(documents))


@pytest.mark.parametrize(
    "documents",
    [
        ["P Smith", "P Smith"],
        ["P Ann Smith/Smith/Ann", "P Smith", "P Ann"],
        ["O Norvex Oil", "O Norvex"],
        ["O Tarn Oil/Tarn", "O Tarn Gas/Tarn", "O Tarn"],
        ["O Leeds United/Leeds", "L Leeds"],
        ["O Ford", "P Ford/he"],
        ["L Jordan", "P Jordan"],
        ["O Tarn Ltd/Owner", "O Owner"],
        ["O Bank of Ghana/Bank", "O Bank"],
        ["O the company", "O the company"],
    ],
)
def test_these_stay_apart(documents):
    assert len(set(merged(documents))) == len(documents)


def aliases_in(tmp_path, content):
    (tmp_path / "a.csv").write_bytes(content)
    return read_aliases(tmp_path / "a.csv")


def test_an_alias_joins_what_the_documents_do_not(tmp_path):
    content = b"\xef\xbb\xbfName;Alias;Type\r\nPel\xc3\xa9;Edson;\r\n;;\r\nAcme;Tarn Oil;Other\r\n"
    documents = ["P Edson", "P PELÉ", "O Tarn Oil/Tarn", "O Tarn", "P Acme"]
    found = merged(documents, aliases_in(tmp_path, content))
    assert [(one.name, one.type, len(one.documents)) for one in dict.fromkeys(found)] == [
        ("Pelé", "person", 2),
        ("Acme", "other", 3),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "its header must name"),
        (b"Lee,Ann Lee\n", "its header must name"),
        (b"alias,name\nLee,\n", "line 2: a row needs both"),
        (b"alias,name\nLee,Ann Lee\nlee,Bo Lee\n", "line 3: 'lee' is 'Bo Lee' here"),
        (b"alias,name\nLee,Ann Lee\nAnn Lee,Bo\n", "line 3: 'Ann Lee' is 'Bo' here"),
        (b"alias,name,type\nLee,Ann Lee,human\n", "line 2: the type 'human'"),
        (b"alias,name,type\nA,C,place\nB,C,person\n", "line 3: 'C' has the type place"),
        (b"alias,name\nLee,Lee, Ann\n", "line 2: the row has 3 cells"),
        (b"alias,name\nLee,L\xe9e\n", "line 2"),
    ],
)
def test_a_bad_file_of_aliases_is_refused_with_its_line(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        aliases_in(tmp_path, content)
