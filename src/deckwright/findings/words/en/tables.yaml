# The marks of tables, and the charts that are drawn as shapes. Each is said within `component.in-element`.
component.invalid/harvey-cell: "{cell} in row {row} is no rating"
component.invalid/harvey-cell.hint: write one of ○ ◔ ◑ ◕ ●, a whole score from 0 to 4, or Low, Medium or High
component.invalid/status-cell: "{cell} in row {row} is no known status"
component.invalid/status-cell.hint: start the cell with one of 🟢 🟡 🔴 ⚪ 🔵 ✅ ❌
component.invalid/heat-cell: "{cell} in row {row} cannot be shaded"
component.invalid/heat-cell.hint: write a number, Low, Medium, High or n/a, or take its column out of heat
component.invalid/bars-cell: "{cell} in row {row} cannot be a bar"
component.invalid/bars-cell.hint: write a number or n/a, or take its column out of bars
component.invalid/no-signs: has no cell that {attribute} can show
component.invalid/no-signs.hint: remove {attribute}, or name a column other than the first that has values
component.invalid/table-key: its key does not suit its marks
component.invalid/table-key.hint: start each entry with its mark, as in key="○ Weak, ● Strong", or remove key
component.invalid/few-drawn-rows: has {count} {count:row|rows} under its header, and needs {least}
component.invalid/few-drawn-rows.hint: start with a header row, then give {least} to {most} rows
component.invalid/many-drawn-rows: has {count} rows, and can show {most}
component.invalid/many-drawn-rows.hint: keep the {most} that matter most, or add the smallest together as one row
component.invalid/drawn-columns: cannot draw {count:this column|these columns}
component.invalid/drawn-columns.hint: "give it these columns: {wanted}"
drawn-chart.funnel-columns: stage, count and, if wanted, a remark in words; it works out the rates itself
drawn-chart.dumbbell-columns: name, first value, second value and, if wanted, a remark in words; it works out the change itself
drawn-chart.bullet-chart-columns: measure, actual, target and, if wanted, the ends of up to three ranges and a remark in words
drawn-chart.marimekko-columns: segment and 2 to 6 parts as amounts; or segment, its size and 2 to 6 parts as percentages
drawn-chart.treemap-columns: name and value; or group, name and value
component.invalid/drawn-blank: row {row} lacks a number
component.invalid/drawn-blank.hint: give it one, or remove the row
component.invalid/drawn-negative: row {row} has a negative number, which has no length or area
component.invalid/drawn-negative.hint: remove the row, or use d:chart type="bar"
component.invalid/drawn-zero: row {row} comes to zero, and so has no area
component.invalid/drawn-zero.hint: remove the row
component.invalid/drawn-units: "{name} {reason}"
component.invalid/drawn-units.hint: write the numbers that are compared in one unit
component.invalid/funnel-grows: stage {row} is larger than the one before it
component.invalid/funnel-grows.hint: put the stages in order from the largest, or use d:chart type="bar"
component.invalid/bullet-ranges: the ranges of row {row} do not rise
component.invalid/bullet-ranges.hint: after the target, give only the upper end of each range, from the lowest
component.invalid/mekko-shares: the parts of row {row} add up to {sum}
component.invalid/mekko-shares.hint: add a part for the rest, so that each row comes to 100%
component.invalid/treemap-groups: has {count} groups, and can tell {most} apart
component.invalid/treemap-groups.hint: join the smallest groups, or remove the first column
component.overflow/drawn-narrow: its names and figures leave no room for its marks
component.overflow/drawn-narrow.hint: make it wider, shorten its names and headers, or remove its remarks
component.overflow/drawn-low: is too low for its marks
component.overflow/drawn-low.hint: make it taller, or shorten its names
component.overflow/drawn-words: "{words} does not fit in its row"
component.overflow/drawn-words.hint: shorten it, show fewer rows, or make the chart larger
component.overflow/mekko-column: the column {name} is {width} px wide, too narrow for its name and total
component.overflow/mekko-column.hint: add rows together until each is at least 6% of the whole, shorten the name, or make the chart wider
component.overflow/treemap-tiles: too many of its tiles are too small for their names
component.overflow/treemap-tiles.hint: add the smallest rows together as one, or make the chart larger
