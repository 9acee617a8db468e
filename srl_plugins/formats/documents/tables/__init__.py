"""Tables with a text in each row: CSV and TSV, workbooks and Parquet."""

from srl_plugins.moved import forward

__getattr__ = forward(
    "formats.documents.tables.delimited", "DELIMITERS", "column_names", "read_rows"
)
