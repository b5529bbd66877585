"""Notes, motion and narration, for a person's finished deck and for one of ours alike."""

from collections.abc import Iterator
from functools import cached_property, partial
from pathlib import PurePosixPath

from deckwright.cache import recall
from deckwright.content.plan.notes import narration_by_page, sections_of
from deckwright.content.plan.roster import Block
from deckwright.deck.actions.registry import action
from deckwright.deck.recognising import (
    ANIMATIONS_FILE,
    ENHANCE,
    NARRATION_FOLDER,
    NOTES_FILE,
    SPEECH_FILE,
)
from deckwright.deck.rules.office import Attempt
from deckwright.deck.rules.postflight import Export
from deckwright.deck.views.deck import spoken
from deckwright.deck.views.exported import built_deck, exported_slots
from deckwright.deck.views.originals import original_of
from deckwright.findings import Finding, Phrase, excerpt
from deckwright.powerpoint.editing.slide_list import notes_of, set_notes
from deckwright.powerpoint.motion.animations import Animator, parse_animations
from deckwright.powerpoint.motion.narration import (
    AUDIO_TYPES,
    narrate,
    recording_of,
    slide_of,
    speak,
    speech_failure,
)
from deckwright.powerpoint.package.opened import OpenedDeck
from deckwright.powerpoint.reading.shapes import title_of
from deckwright.workflow.context import Context
from deckwright.workflow.project.files import digest
from deckwright.workflow.tasks import Derived, Extract, Task

_SPOKEN_FOLDER = f"{NARRATION_FOLDER}/spoken"


class Enhancement:
    def __init__(self, context: Context) -> None:
        self.project, is_theirs = context.project, context.settings.workflow == ENHANCE
        self.base = original_of(context) if is_theirs else context.view(built_deck)
        self.deck = OpenedDeck(self.base)
        self.slides = self.deck.slides()
        slots = None if is_theirs else exported_slots(context)
        #: Each slide's name, by its number in the whole deck, of which a partial export has only some.
        self.names = (
            {number: title_of(slide.tree) for number, slide in enumerate(self.slides, 1)}
            if slots is None
            else {slot.number: slot.stem for slot in slots}
        )
        script = (self.project.text(NOTES_FILE) or "") if is_theirs else ""
        self._sections = sections_of(script, [*self.names.values()])
        for index, notes in self._given_notes(script).items():
            if notes.strip():
                set_notes(self.deck, self.slides[index], spoken(notes))

    def _given_notes(self, script: str) -> dict[int, str]:
        """Under headings that name slides; else a script, shared out in order."""
        if self._sections or not script.strip() or not self.slides:
            return {page: "\n".join(lines).strip() for _, page, lines in self._sections if page is not None}
        roster = [Block("", number, name, {}) for number, name in self.names.items()]
        return dict(enumerate(narration_by_page(script, roster)))

    @cached_property
    def _audio_files(self) -> list[str]:
        files = self.project.files(NARRATION_FOLDER)
        return [file for file in files if PurePosixPath(file).suffix.lower() in AUDIO_TYPES]

    @cached_property
    def recordings(self) -> dict[int, str]:
        """The person's audio files, by the slide number in their names."""
        return {slide_of(file) or 0: file for file in self._audio_files}

    def scripts(self) -> dict[int, str]:
        """What is to be spoken, by slide number."""
        notes = {
            number: notes_of(self.deck, slide) for number, slide in zip(self.names, self.slides, strict=True)
        }
        wanted = self.project.holds(SPEECH_FILE)
        return {
            number: text
            for number, text in notes.items()
            if wanted and text and number not in self.recordings
        }

    @cached_property
    def findings(self) -> list[Finding]:
        """What applying the motion and narration to `deck` has found. They are applied once."""
        settings = parse_animations(self.project.text(ANIMATIONS_FILE) or "{}")
        animator = Animator(self.deck, settings, self.names)
        audio = {number: _spoken_file(number) for number in self.scripts()} | self.recordings
        for number, slide in zip(self.names, self.slides, strict=True):
            animator.animate(slide, number, number in audio)
            if file := audio.pop(number, None):
                narrate(self.deck, slide, recording_of(file, self.project.read(file) or b""))
        unused = [
            Finding("motion.skipped", f"{file} is for no slide", "put the slide's number in its name")
            for file in (*audio.values(), *sorted({*self._audio_files} - {*self.recordings.values()}))
        ]
        unused += [
            Finding(
                "motion.skipped",
                f"the notes under {excerpt(heading)} are left out: it names no slide, or one that has its notes",
                f"head them with a number from 1 to {len(self.slides)}, as in `# Slide 1`",
                file=NOTES_FILE,
            )
            for heading, page, _ in self._sections
            if page is None
        ]
        if self.project.holds(SPEECH_FILE) and not self.scripts() and not self.recordings:
            unused.append(Finding("motion.skipped", "no slide has notes to speak", "give them with --notes"))
        return list(dict.fromkeys(animator.findings)) + unused

    def result(self) -> bytes:
        _ = self.findings
        return self.deck.zipped()


def _spoken_file(number: int) -> str:
    return f"{_SPOKEN_FOLDER}/{number:02}.audio"


@action()
def speak_notes(context: Context) -> Iterator[Derived]:
    command = (context.project.text(SPEECH_FILE) or "").strip()
    for number, text in context.view(Enhancement).scripts().items():
        yield Derived(
            key=f"speech/{number}",
            label=Phrase.of("label.speech", number=number),
            file=_spoken_file(number),
            extract=Extract(SPEECH_FILE, digest(command, text), (SPEECH_FILE, "notes/*.md")),
            make=partial(_speak, command, text, context.is_writing),
        )


def _speak(command: str, text: str, is_writing: bool) -> bytes:
    """A project may come from anybody, so its command runs only where a person has named it."""
    if not recall(f"speech/{digest(command)}", "named"):
        raise speech_failure(f"in {SPEECH_FILE} has not been named on this machine, so it is not run")
    # `status` only needs to know that the audio is not there yet.
    return speak(command, text) if is_writing else b""


@action(Attempt)
def check_effects(context: Context) -> Iterator[Task]:
    job = context.view(Enhancement)
    yield Task(key="effects", subject=lambda content: Attempt(job.findings))


@action(Export)
def export_enhanced(context: Context) -> Iterator[Derived]:
    job, file = context.view(Enhancement), f"exports/{context.project.name}.pptx"
    change = partial(Export, original=job.base, slide_count=len(job.slides))
    yield Derived(key="deck", file=file, make=job.result, subject=change, keep_beside=True)
