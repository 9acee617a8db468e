import pickle

import pytest

from srl_plugins.core.errors import FatalInputError, InputError, as_one_message, located

ADVICE = ("Name one with {text_column}", "Or give {input_format} text")


def placed():
    with pytest.raises(InputError) as raised, located("in.zip"), located("a.csv", 3):
        raise InputError("no column is {sheet} or --sheet", advice=ADVICE)
    return raised.value


@pytest.mark.parametrize("error", [placed(), pickle.loads(pickle.dumps(placed()))])
def test_an_error_keeps_its_parts_and_each_front_end_names_the_options(error):
    assert (error.file, error.line, error.cause) == ("a.csv", 3, "no column is {sheet} or --sheet")
    start = "in.zip: a.csv, line 3: no column is {sheet} or --sheet"
    assert str(error) == f"{start}. Name one with --text-column. Or give --input-format text"
    assert error.worded({"text_column": "the field"}) == f"{start}. Name one with the field"
    assert error.worded({"sheet": "the field"}) == start


def test_under_allennlp_the_message_is_the_exit_code():
    with pytest.raises(FatalInputError) as raised, as_one_message():
        raise placed()
    assert (raised.value.code, raised.value.line) == (str(placed()), 3)
