"""Tables: delimited text and workbooks."""
