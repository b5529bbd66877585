"""Whether all that the plan refers to is there."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deckwright.catalog.gates import Limits
from deckwright.findings import Finding
from deckwright.icons.library import find_icon
from deckwright.plan.spec import SPEC_FILE, Spec
from deckwright.project.files import Project
from deckwright.rules.registry import rule


class Holdings(NamedTuple):
    spec: Spec
    project: Project


@rule("asset.missing", "asset.manual")
def pictures_and_icons_are_there(held: Holdings, limits: Limits) -> Iterator[Finding]:
    spec, project = held
    for picture in spec.pictures:
        status = picture.status.lower()
        if status == "placeholder" or project.holds(picture.file):
            continue
        purpose = f" ({picture.purpose})" if picture.purpose else ""
        code, state = (
            ("asset.manual", "has to be supplied")
            if status == "needs-manual"
            else ("asset.missing", "is missing")
        )
        hint = "put the file there, or take it out of design_spec.md"
        yield Finding(code, f"{picture.file}{purpose} {state}", hint, picture.line, SPEC_FILE)
    for name in re.findall(r"[^\s,，`]+", spec.get("icons")):
        icon = find_icon(name, project.root)
        if not (icon and icon.exact):
            hint = f"put it in icons/, or use {icon.name}" if icon else "put it in icons/"
            yield Finding(
                "asset.missing", f"the icon {name} is missing", hint, spec.entries["icons"].line, SPEC_FILE
            )


@rule("narration.missing", "narration.changed")
def narration_is_as_it_was_planned(held: Holdings, limits: Limits) -> Iterator[Finding]:
    spec, project = held
    script, frozen = spec.get("script"), spec.get("script digest")
    if script and not project.holds(script):
        hint = "put the file back, or take its rows out of section X"
        yield Finding("narration.missing", f"the narration script {script} is missing", hint, file=SPEC_FILE)
    elif script and frozen and (current := project.digest(script)) != frozen:
        hint = f"undo the change, or to use the new words set Script Digest to {current}"
        line = spec.entries["script digest"].line
        yield Finding(
            "narration.changed", f"{script} has changed since the plan was made", hint, line, SPEC_FILE
        )
