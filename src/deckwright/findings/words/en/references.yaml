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
data.empty-table: the table has no rows
data.undeclared: the block has no data named {name}; {advice}
data.type-it: type the values that it gives
data.a-table: >-
  it is a table, which needs a line of Content to itself, a `d:table` or a `d:chart`; for one figure, add a clause
  such as `cell Row, Column`
data.a-figure: "{clause} takes a table, and only one figure is left before it"
data.too-large: its {rows} rows are too many for a page; add a clause such as `last 12`
data.typed-too: the element has typed data as well; remove that, or `data`

data.unresolved: "slide {slide}: the reference {name} gives nothing: {reason}"
data.doubted: "slide {slide}: {doubt}"
data.doubted.hint: reword it in design_spec.md, or accept it if it still holds
data.reword-or-keep: "write it again, or add `Keep: {block}` if it is right as it stands"
component.invalid/data: "the reference {reference} gives nothing: {reason}"
notes.unsupported/data: "the reference {reference} gives nothing: {reason}"
notes.unsupported/data.hint: use a figure that the block's Data names

# Why a block that references data is reopened.
change.reference: "the reference {name} gives nothing any more: {reason}"
change.words: "{words} may no longer hold: {why}"
change.choice: the table that {name} is a part of has other rows or columns
change.outgrown: its table no longer fits the page
change.picture-gone: the picture {name} is no longer in its source
change.picture-new: its section of {source} has a new picture
bearing.figure: "{subject} has another value now"
bearing.span: the data starts or ends with another row
bearing.gone: the data no longer has {subject}
bearing.rank: "{subject} ranked {was}, and now ranks {now}"
bearing.other: the {kind} of {subject} has changed
