# Data by reference. These say why a reference gives nothing.
data.no-name: "a line of Data is written `name = table; clause; clause`"
data.twice: an earlier line has the same name
data.no-id: no table has the id {id}; a table's id follows its header
data.no-table: no table is at {address}; {advice}
data.no-tables: no table is at {address}, and the sources have no other
data.which-table: "{count} tables are there; say which, as in {address}"
data.no-label: the table has no {kind} {label}; {advice}
data.several: the table has {count} {kind}s {label}; narrow it with `where`, or give a place such as `#2`
data.which-row: "{count} rows are left, and it takes one; name it, or use a clause such as `last 1`"
data.no-rows: no row is left after {clause}
data.blank: the cell for {row} under {column} is empty
data.ambiguous: >-
  {cell} can be read in two ways, so it is not plotted or calculated with; if you know which is meant, add
  `decimal point` or `decimal comma` after the table
data.mixed-units: its cells are in different units
data.too-few: it has too few numbers for that
data.no-base: no rate can be worked out from {cell} for {label}
data.no-time: "{label} names no time"
data.no-years: the years between {first} and {last} cannot be counted
data.no-scale: "{scale} is no scale; use one such as K, M, B, 万 or 亿"
data.not-three: "`spread` takes three columns, a label, a thing and a figure, with one row for each label and thing"
data.misplaced: "{clause} belongs on a line of the block's Data"
data.no-clause: >-
  {clause} is no clause; there are rows, columns, without, where, first, last, top, bottom, sort by, in time order,
  turned, spread, cell, label, sum, mean, share, change, growth, cagr, add, round, scale and unsigned
