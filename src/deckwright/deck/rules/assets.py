"""Whether all that the plan refers to is there."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deckwright.content.pictures.stand_in import is_awaited, is_lacking
from deckwright.content.plan.names import SPEC_FILE
from deckwright.content.plan.spec import Asset, Spec
from deckwright.deck.rules.registry import rule
from deckwright.design.icons.library import find_icon
from deckwright.findings import Finding
from deckwright.workflow.catalog.gates import Limits
from deckwright.workflow.project.files import Project

_HOW_TO_GET = {
    "sourced": "set DECKWRIGHT_PICTURE_SEARCH=openverse,wikimedia to search for it, or ",
    "generated": "set DECKWRIGHT_IMAGE_URL to an image endpoint to generate it, or ",
}


class PlannedAssets(NamedTuple):
    spec: Spec
    project: Project


class Wanted(NamedTuple):
    """A picture that the plan leaves to be found, generated or supplied."""

    picture: Asset
    #: There is something to do now: fetch it, or put a stand-in where it will go.
    is_open: bool
    #: Why fetching it failed, in this command.
    failure: str


@rule("picture.wanted", "picture.failed")
def wanted_picture_has_been_tried(wanted: Wanted, limits: Limits) -> Iterator[Finding]:
    picture = wanted.picture
    if wanted.is_open:
        yield Finding("picture.wanted", f"{picture.file} is still to be got", "", picture.line, SPEC_FILE)
    elif wanted.failure:
        message = f"{picture.file} could not be got: {wanted.failure}"
        yield Finding("picture.failed", message, "continue tries again", picture.line, SPEC_FILE)


@rule("asset.manual")
def no_stand_in_is_left(held: PlannedAssets, limits: Limits) -> Iterator[Finding]:
    for picture in held.spec.pictures:
        if is_awaited(picture) and is_lacking(held.project, picture.file):
            message = f"{picture.file} has to be supplied" + f' ("{picture.brief}")' * bool(picture.brief)
            hint = _HOW_TO_GET.get(picture.status.lower(), "") + "save your own picture under that name"
            yield Finding("asset.manual", message, hint, picture.line, SPEC_FILE)


@rule("asset.missing")
def pictures_and_icons_are_there(held: PlannedAssets, limits: Limits) -> Iterator[Finding]:
    spec, project = held
    for picture in spec.pictures:
        if picture.status.lower() == "placeholder" or project.holds(picture.file):
            continue
        if not is_awaited(picture):
            purpose = f" ({picture.purpose})" if picture.purpose else ""
            hint = "put the file there, or take it out of design_spec.md"
            yield Finding(
                "asset.missing", f"{picture.file}{purpose} is missing", hint, picture.line, SPEC_FILE
            )
    for name in re.findall(r"[^\s,，`]+", spec.get("icons")):
        icon = find_icon(name, project.root)
        if not (icon and icon.exact):
            hint = f"put it in icons/, or use {icon.name}" if icon else "put it in icons/"
            yield Finding(
                "asset.missing", f"the icon {name} is missing", hint, spec.entries["icons"].line, SPEC_FILE
            )


@rule("narration.missing", "narration.changed")
def narration_is_as_it_was_planned(held: PlannedAssets, limits: Limits) -> Iterator[Finding]:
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
