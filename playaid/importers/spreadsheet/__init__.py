"""The parts of reading a spreadsheet: its headings, a character's cells, long lists and workbooks."""
