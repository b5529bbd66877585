# The engine's own findings. {task} is one of the labels that an action gives its tasks.
task.unwritten: "{task} has not been written yet"
task.missing: "{task} is missing"
task.stale: "{task} was written before {input} changed"
task.unmade: "{task} has not been made"
task.behind: "{task} no longer agrees with {reads}"
task.unconfirmed: "{task} has not been confirmed"
task.changed: "{task} has changed since it was confirmed"
work.redo: "{task} is to be written again"
work.hand-edit: "{task} was edited by hand, so it is not written again unless you ask"
work.hand-edit.hint: in a command, name it as {name}
work.hand-edit/keepable: "{task} was edited by hand, so it is not written again unless you ask; `deckwright accept` keeps it as it is"
work.hand-edit/meanwhile: "{name} was saved while it was being written; the reply is kept as {kept}"
work.hand-edit/meanwhile.hint: ""
records.lost: the records in .deckwright/ were missing or damaged
records.lost.hint: the work is adopted; approvals are asked for again
project.busy: another Deckwright command is working on this project
project.busy.hint: wait for it to finish, or stop it
worker.died: the process that was exporting this project died
disk.project: the project
disk.full: there is no room to write {place}
disk.full.hint: nothing was lost
disk.refused: "cannot use {place}: {error}"
disk.refused.hint: nothing was lost
disk.refused/name: "cannot use {name}: this locale's encoding, {encoding}, cannot spell its name"
disk.refused/name.hint: set PYTHONUTF8=1
file.encoding: "{name} is not UTF-8"
file.encoding.hint: save it as UTF-8
git.failed: "could not commit: {error}"
git.failed.hint: the files are saved all the same
