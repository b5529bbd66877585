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
