# Gantt charts, and the diagrams of an idea
component.invalid/gantt-columns: the table has no tasks with times
component.invalid/gantt-columns.hint: "write a header such as | Task | Start | End |, and under it a row for each task"
component.invalid/gantt-column: there is no place for the column {name}
component.invalid/gantt-column.hint: keep to Workstream, Task, Owner, Start, End and Phase
component.invalid/time: "{task} has the time {time}, which cannot be read"
component.invalid/time.hint: write it like 2027-03-15, Mar 2027, Q2 2027, Q2, month 3 or week 5
component.invalid/mixed-times: the times of {task} cannot be put on one scale with the first row's start
component.invalid/mixed-times.hint: give every time its year, as in Mar 2027 and Q2 2027, or count them all, as in month 3 and Q2
component.invalid/backwards: "{task} ends before it starts"
component.invalid/backwards.hint: swap its Start and End, or give every time its year
component.invalid/many-tasks: "{count} rows are more than the {most} that can be read"
component.invalid/many-tasks.hint: merge tasks until {most} are left, or give each workstream a page
component.invalid/many-kinds: the key would have over {most} colours
component.invalid/many-kinds.hint: merge phases until {most} are left, or drop that column
component.invalid/no-bars: no task has both a start and an end
component.invalid/no-bars.hint: give the tasks an End, or show the dates with d:timeline
