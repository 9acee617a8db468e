"""Tables with a text in each row: CSV and TSV, workbooks and Parquet."""
