import pytest

from srl_plugins.formats.corpus import read_corpus


@pytest.fixture
def read_text(tmp_path):
    """Reads text or bytes as a corpus file of the given name."""

    def read(content, name="corpus.conll", format=None):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_corpus(path, format))

    return read
