"""A document's own date is the one that its file states for its publication."""

import pytest

import srl_plugins
from srl_plugins.formats.stream import InputReader

DAY = "2021-03-04"
LINKED = '<script type="application/ld+json">{}</script>'.format


@pytest.mark.parametrize(
    ("name", "head", "day"),
    [
        ("a.eml", "Date: Thu, 4 Mar 2021 23:30:00 -0800 (PST)\n", DAY),
        ("a.eml", "Date: 04 Mar 21 00:30 +1100\n", DAY),
        ("a.eml", "Date: Thursday, March 4, 2021 9:12 AM\n", DAY),
        ("a.eml", "Date: 31 Feb 2021 10:00 +0000\n", None),
        ("a.eml", "Date: soon\n", None),
        ("a.html", '<meta property="article:published_time" content="2021-03-04T23:00-08">', DAY),
        ("a.html", '<meta property="article:modified_time" content="2021-03-04">', None),
        ("a.html", '<meta name="DC.date" content="2021-03-04">', DAY),
        ("a.html", "<meta name=date content=2022-01-01><time pubdate datetime=2021-03-04>", DAY),
        ("a.html", '<time datetime="2021-03-04"></time>', None),
        ("a.html", "<time pubdate datetime=2021-03-04><time pubdate datetime=2021-03-05>", None),
        ("a.html", LINKED('{"@graph": [{"datePublished": "2021-03-04T09:00:00Z"}, 1]}'), DAY),
        ("a.html", LINKED('{"review": {"datePublished": "2021-03-04"}}'), None),
        ("a.html", LINKED('{"datePublished": '), None),
        ("a.md", "---\ntitle: Van\ndate: 2021-03-04 10:00:00 +0100\n---", DAY),
        ("a.md", "---\ndate: 2020-01-01\npubDate: 'March 4, 2021'\n---", DAY),
        ("a.md", '---\npublished: true\ndate: "2021-03-04" # first\n---', DAY),
        ("a.md", "+++\ndate = 2021-03-04T10:00:00Z\n+++", DAY),
        ("a.md", "---\nlastmod: 2021-03-04\nevent:\n  date: 2021-03-04\n---", None),
        ("a.md", "---\ndate: 03/04/2021\n---", None),
    ],
)
def test_the_stated_date(tmp_path, name, head, day):
    (tmp_path / name).write_text(f"{head}\nAl left. Bo came.\n")
    sources = srl_plugins.read_document(tmp_path / name).sources
    assert [source.document_date for source in sources] == [day, day]


def test_the_users_date_overrules_the_files_but_not_a_quoted_messages(tmp_path):
    quoted = "On 2 March 2021, Bo <bo@example.org> wrote:\n> Bo came.\n\nAl is back.\n"
    (tmp_path / "a.eml").write_text(f"Date: 5 Mar 2021 10:00 +0000\n\nAl left.\n\n{quoted}")
    requests = InputReader(date=DAY).read(tmp_path / "a.eml")
    assert [request.source.document_date for request in requests] == [DAY, "2021-03-02", DAY]
