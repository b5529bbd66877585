"""Charts, tables and formulas: from data written once to a native object and its preview."""
