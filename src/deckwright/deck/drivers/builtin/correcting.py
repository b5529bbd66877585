"""Correcting a block where it stands, so that a person's edits to it stay."""

import re

from deckwright.content.evidence.cited_plan import CitedPlan
from deckwright.content.evidence.citing import TOLD, with_citations
from deckwright.content.evidence.claims import figures_in, without_figures
from deckwright.content.evidence.facts import facts_of, said
from deckwright.content.evidence.ledger import Change
from deckwright.content.plan.roster import Block
from deckwright.text.markdown.blocks import cells_of


def corrected_block(block: Block, cited_plan: CitedPlan) -> Block | None:
    """None when a passage has gone, a table has grown, or the block words a change in a way of its own."""
    texts = {name: block.get(name) for name in TOLD} | {"title": block.title}
    # A row may be cited by itself and as part of its table.
    done: set[tuple[str, str]] = set()
    for change in cited_plan.changes[block.id]:
        pairs = _lines(change)
        if pairs is None or change.was is None:
            return None
        for old, new in pairs:
            if (said(old), said(new)) in done:
                continue
            done.add((said(old), said(new)))
            replaced = _retitled if change.was.kind == "heading" else _replaced
            after = {name: replaced(text, old, new) for name, text in texts.items()}
            if after == texts and (content := _with_cells(texts["content"], change.was.header, old, new)):
                after["content"] = content
            elif after == texts and not (cited_plan.by_hand and _may_stand(texts["content"], old, new)):
                return None
            texts = after
    if not cited_plan.by_hand and _is_outdated("\n".join(texts.values()), cited_plan.changes[block.id]):
        return None
    fields = {name: text for name, text in (block.fields | texts).items() if text and name != "title"}
    return with_citations([block._replace(title=texts["title"], fields=fields)], cited_plan.library)[0]


def _is_outdated(text: str, changes: list[Change]) -> bool:
    """A title may have been made of a sentence or a header, and so still have one of its former numbers."""
    was, now = (
        "\n".join(f"{fact.header}\n{fact.passage}" for fact in facts if fact)
        for facts in ([each.was for each in changes], [each.now for each in changes])
    )
    prose = re.sub(r"(?m)^\|.*", "", text)
    return bool(_numbers(prose) & _numbers(was) - _numbers(now))


def _numbers(markdown: str) -> set[str]:
    return set(re.findall(r"\d+(?:[.,]\d+)*", markdown))


def _lines(change: Change) -> list[tuple[str, str]] | None:
    if not (change.was and change.now):
        return None
    if change.was.kind == "row" and said(change.was.header) != said(change.now.header):
        return None
    if change.was.kind != "table":
        return [] if change.was.passage == change.now.passage else [(change.was.passage, change.now.passage)]
    old, new = ([_tidy(row) for row in fact.passage.split("\n")] for fact in (change.was, change.now))
    if [cells_of(row)[0] for row in old[2:]] != [cells_of(row)[0] for row in new[2:]]:
        return None
    pairs = enumerate(zip(old, new, strict=True))
    return [(was, now) for place, (was, now) in pairs if place != 1 and was != now]


def _with_cells(content: str, header: str, old: str, new: str) -> str | None:
    """With the new cells of a row that is shown with only some of its columns. None if there is no such row."""
    names, before, after = (cells_of(row) for row in (header, old, new))
    if not len(set(names)) == len(before) == len(after):
        return None
    for row in (fact for fact in facts_of(content) if fact.kind == "row"):
        places = [0, *(names.index(name) for name in cells_of(row.header)[1:] if name in names)]
        if cells_of(row.passage) == [before[place] for place in places]:
            shown = f"| {' | '.join(after[place] for place in places)} |"
            return content[: row.start] + shown + content[row.start + len(row.passage) :]
    return None


def _may_stand(content: str, old: str, new: str) -> bool:
    """A person's words may rest on a passage without quoting it, but a table may not keep a cell that has gone."""
    shown = {cell for fact in facts_of(content) if fact.kind == "row" for cell in cells_of(fact.passage)}
    return _only_figures_differ(old, new) and shown.isdisjoint(set(cells_of(old)) - set(cells_of(new)))


def _tidy(row: str) -> str:
    return f"| {' | '.join(cells_of(row))} |"


def _only_figures_differ(old: str, new: str) -> bool:
    return without_figures(said(old)) == without_figures(said(new))


def _retitled(text: str, old: str, new: str) -> str:
    """A heading is replaced where it stands alone, as a title or an entry, and not as a word in a sentence."""
    alone = rf"(?m)(^[\s#*-]*(?:\d+\. )?| · |、){re.escape(said(old))}(?=\**$| · |、| ?[(（])"
    return re.sub(alone, lambda found: found[1] + said(new), text)


def _replaced(text: str, old: str, new: str) -> str:
    """The passage where it is quoted. Else, on the one line that has its figures, those that changed."""
    old, new = (_tidy(each) if each.startswith("|") else " ".join(each.split()) for each in (old, new))
    quoted = re.compile(rf"(?<![A-Za-z0-9]){re.escape(old)}(?![A-Za-z0-9]|[.,]\d)")
    if quoted.search(text):
        return quoted.sub(lambda _: new, text)
    if not _only_figures_differ(old, new):
        return text
    before, after = ([number.text for number in figures_in(said(each))] for each in (old, new))
    lines = text.split("\n")
    others = [(at, line) for at, line in enumerate(lines) if not _is_another_row(line, old)]
    places = [(at, start) for at, line in others for start in _starts(line, old, before)]
    if len(places) == 1 and len(before) == len(after):
        at, start = places[0]
        for number, figure in reversed(list(zip(figures_in(lines[at]), after[start:], strict=False))):
            lines[at] = lines[at][: number.start] + figure + lines[at][number.end :]
    return "\n".join(lines)


def _is_another_row(line: str, passage: str) -> bool:
    """Two rows may well have the same figure."""
    return line.startswith("|") and passage.startswith("|") and cells_of(line)[0] != cells_of(passage)[0]


def _starts(line: str, passage: str, figures: list[str]) -> list[int]:
    """Where the line's figures start among the passage's: it has them all, or is the passage cut short."""
    own = [each.text for each in figures_in(line)]
    is_cut = own and without_figures(said(line)).rstrip(".…。 ") in without_figures(said(passage))
    if is_cut and any(map(str.isalpha, line)):
        return [start for start in range(len(figures)) if figures[start : start + len(own)] == own]
    return [0] if own == figures else []
