import pytest

from srl_plugins.formats.aliases import read_aliases


@pytest.mark.parametrize("before", ["", "sep=,\n", "Our corrections,\n,\n"])
def test_aliases_as_a_spreadsheet_saves_them(tmp_path, before):
    (tmp_path / "a.csv").write_text(f"{before}alias,name\nMs Lee,Ann\xa0Lee\n", encoding="utf-8")
    assert read_aliases(tmp_path / "a.csv").names["ms", "lee"] == "Ann Lee"
