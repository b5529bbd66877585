"""A talk from a document that is too long to show: its key sentences and best exhibits, with the rest spoken."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from deckwright.deck.drivers.builtin.branches import Branch, Paragraph, Share, Sharing, tree_from
from deckwright.deck.drivers.builtin.captions import Exhibit
from deckwright.deck.drivers.builtin.condensing import AIRY, PAGE_ROOM, with_short_items
from deckwright.deck.drivers.builtin.finishing import finished
from deckwright.deck.drivers.builtin.paging import Sketch
from deckwright.deck.drivers.builtin.salience import Salience, Sentence, in_full, terms_of
from deckwright.deck.drivers.builtin.speaking import Spread, speak_the_rest
from deckwright.deck.drivers.builtin.standing import leans, tidied
from deckwright.deck.drivers.builtin.titles import headline_of, title_for
from deckwright.deck.drivers.builtin.topics import Topic
from deckwright.deck.drivers.builtin.words import joined, size_of, spoken_words
from deckwright.deck.drivers.builtin.worth import Offer, by_worth
from deckwright.text.markdown.parts import Figure, Heading, Listing, Part, Prose, Table, escaped, texts_in
from deckwright.text.markdown.plain import plain
from deckwright.text.numbers.marks import stated_scales
from deckwright.text.sentences import sentences_of

#: In English words.
_BESIDE_A_FIGURE = 55
_LONGEST_SUBTITLE = 34
_LONGEST_FOOTNOTES, _LONG_HEADINGS = 30, 18
_MOST_POINTS = 5
#: The share of a caption's weight that a sentence about its figure has.
_LEAST_APTNESS = 0.15
_ITEM_MARKS = re.compile(r"^[(（]?[a-z]\\?[)）] ?|[;；]$")
#: The shares of a talk's pages for exhibits, and for the lists among them. Any that prose cannot fill are theirs too.
_LEAST_FOR_EXHIBITS, _MOST_FOR_EXHIBITS, _FOR_LISTS = 0.36, 0.45, 0.2
#: The share that prose may give up besides, so that a long table does not lose its place to a slighter one.
_FOR_AN_OVERRUN = 0.12
#: After so many exhibits that there was no room for, no more are tried.
_MOST_REFUSALS = 6


class Abridger:
    def __init__(
        self,
        topics: Sequence[Topic],
        salience: Salience,
        pages_of: Callable[[Topic, list[str]], list[Sketch]],
        fits: Callable[[Sketch], bool],
        is_wide: Callable[[Figure], bool],
    ) -> None:
        """`pages_of` shows all of a topic, and adds to the list what it could not."""
        self._root = tree_from(topics)
        self._salience, self._pages_of, self._fits = salience, pages_of, fits
        self._is_wide = is_wide
        self._shown: set[int] = set()
        self._said: set[str] = set()
        self._titles = [branch.title for branch in self._root.walk()]
        exhibits = (each for branch in self._root.walk() for each in branch.exhibits)
        #: If so, a figure with no number has strayed from its place, or is a piece of another.
        self._numbers_its_figures = sum(isinstance(each.part, Figure) for each in exhibits if each.label) > 1
        self.left_out: list[str] = []

    def paged(self, room: int) -> list[tuple[Topic, list[Sketch]]]:
        sharing, root = Sharing(self._root), self._root
        usual = min(max(room - sharing.chapters(), room * _LEAST_FOR_EXHIBITS), room * _MOST_FOR_EXHIBITS)
        spare = room - sharing.capacity(root)
        exhibits = self._exhibit_pages(
            by_worth(root, is_choosy=spare <= usual),
            max(round(usual), spare),
            max(round(room * _FOR_LISTS), spare),
            round(room * _FOR_AN_OVERRUN),
        )
        exhibited = [each.branch for each in exhibits for _ in each.sketches]
        shares = sharing.shares(root, room - len(exhibited), exhibited)
        texts: list[Spread] = []
        for _, run in groupby(shares, lambda share: share.branch.path[0]):
            texts += self._chapter_pages(list(run))
        every = sorted([*texts, *exhibits], key=lambda pages: pages.place)
        every = finished(every, self._titles, self._fits)
        self.left_out += speak_the_rest(self._root, every, self._shown)
        return [(self._topic(each.branch, each.branch.title, []), each.sketches) for each in every]

    def _chapter_pages(self, shares: Sequence[Share]) -> list[Spread]:
        """One that only repeats what has been said still has its page."""
        pages = [*filter(None, map(self._text_page, shares))]
        if not pages:
            said, self._said = self._said, set()
            pages = [*filter(None, map(self._text_page, shares[:1]))]
            self._said |= said
        return pages

    @staticmethod
    def _topic(branch: Branch, title: str, parts: list[Part]) -> Topic:
        above = branch.path[:-1] if title == branch.title else branch.path
        return Topic(title, branch.path[0], "".join(above[-1:]), parts, path=branch.path)

    def _exhibit_pages(
        self, offers: Iterable[Offer], room: int, for_lists: int, overrun: int
    ) -> list[Spread]:
        chosen: list[Spread] = []
        names: list[object] = []
        refusals = 0
        for offer in offers:
            if room <= 0 or refusals == _MOST_REFUSALS:
                break
            branch, exhibit = offer
            is_unnumbered = isinstance(exhibit.part, Figure) and not exhibit.label
            if is_unnumbered and (branch.prose or self._numbers_its_figures):
                continue
            if isinstance(exhibit.part, Listing) and for_lists <= 0:
                continue
            omissions: list[str] = []
            sketches = self._exhibited(offer, omissions)
            is_table = isinstance(exhibit.part, Table)
            name = (type(exhibit.part), *(each.title for each in sketches[:1]))
            if not is_table and name in names and not headline_of(sketches[0].subtitle):
                continue
            if not 0 < len(sketches) <= (room + overrun if is_table else min(room, 2)):
                refusals += 1
                continue
            room -= len(sketches)
            names.append(name)
            for_lists -= len(sketches) if isinstance(exhibit.part, Listing) else 0
            self._shown.add(exhibit.place)
            self.left_out += omissions
            chosen.append(Spread(branch, exhibit.place, sketches, []))
        return chosen

    def _exhibited(self, offer: Offer, omissions: list[str]) -> list[Sketch]:
        branch, exhibit = offer
        part, (title, rest) = exhibit.part, exhibit.title_and_rest()
        lead = [tidied(line) for line in exhibit.lead if not leans(line)]
        notes = [*filter(None, [exhibit.caption]), *exhibit.footnotes]
        beside: list[Part] = []
        if isinstance(part, Listing):
            notes += texts_in(part)
            part = _tidy(with_short_items(part).shown)
        elif isinstance(part, Figure):
            title = title if len(title) > len("(a)") or not title.isascii() else ""
            part = replace(part, alt=part.alt or title)
            if not self._is_wide(part):
                beside = [Prose(each.text) for each in self._about(exhibit, _BESIDE_A_FIGURE, 3)]
            elif not rest:
                rest = "".join(each.text for each in self._about(exhibit, 0, 1))
        if not title and isinstance(part, Table) and branch.own_words and (named := _naming_line(lead)):
            title = headline_of(named)
            lead.remove(named)
        subtitle = " · ".join(filter(None, [rest, *lead]))
        topic = self._topic(branch, title or branch.title, [part, *beside])
        if title and exhibit.label:
            topic.parent = branch.path[0]
        sketches = self._under(subtitle, topic, omissions)
        for sketch in sketches[:1]:
            sketch.notes += notes
        for sketch in sketches[-1:]:
            self._footnote(sketch, exhibit.footnotes)
        return sketches

    def _under(self, subtitle: str, topic: Topic, omissions: list[str]) -> list[Sketch]:
        """The exhibit's pages, each under the lines that say what it is."""
        main, *beside = topic.parts
        if beside and self._fits(page := Sketch(topic.title, escaped(topic.parent), subtitle, topic.parts)):
            return [page]
        pages = self._pages_of(replace(topic, parts=[main]), omissions)
        if any(topic.title not in page.title for page in pages):
            # What the exhibit is matters more in a talk than which of its rows a page has.
            pages = [replace(page, title=topic.title, kicker=escaped(topic.parent)) for page in pages]
        headed = [replace(page, subtitle=f"{subtitle} {page.subtitle}".strip()) for page in pages]
        if not subtitle or all(map(self._fits, headed)):
            return headed
        pages = self._pages_of(replace(topic, parts=[Prose(subtitle), main]), [])
        return [page for page in pages if page.parts and page.parts != [Prose(subtitle)]]

    def _footnote(self, sketch: Sketch, footnotes: Sequence[str]) -> None:
        """Short ones are shown, since they may qualify the figures. Otherwise their marks go too."""
        noted = [*sketch.parts, Prose(" ".join(footnotes))]
        if 0 < size_of(" ".join(footnotes)) <= _LONGEST_FOOTNOTES and self._fits(
            replace(sketch, parts=noted)
        ):
            sketch.parts = noted
        else:
            sketch.title = re.sub(r"(?<=\w)[*†‡§¶]+(?!\w)", "", sketch.title)

    def _about(self, exhibit: Exhibit, room: float, most: int) -> list[Sentence]:
        """The sentence that names a figure, and those beside it that share its caption's words."""
        name = re.compile(rf"{re.escape(exhibit.label)}(?![.-]?\d)", re.IGNORECASE)
        named = terms_of(exhibit.caption)

        def aptness(sentences: list[str]) -> float:
            return self._salience.overlap(named, terms_of(joined(sentences)))

        passages = [
            sentences[max(at - 1, 0) : at + 2]
            for branch in self._root.walk()
            for paragraph in branch.prose
            if exhibit.label and name.search(paragraph.text)
            for sentences in [sentences_of(paragraph.text)]
            for at, sentence in enumerate(sentences)
            if name.search(sentence)
        ]
        passage = max(passages, key=aptness, default=[])
        # Its neighbours may be about something else.
        about = [each for each in passage if name.search(each) or aptness([each]) >= _LEAST_APTNESS]
        return self._fresh([joined(about)], exhibit.caption, room, most)

    def _fresh(self, texts: Sequence[str], heading: str, room: float, most: int) -> list[Sentence]:
        """Key sentences that no other page has."""
        chosen = self._salience.key_sentences(texts, heading, room, most, self._said)
        self._said.update(*(each.pieces for each in chosen))
        return chosen

    def _text_page(self, share: Share) -> Spread | None:
        branch, prose, folded = share
        told = sorted((each for each in folded if each.words), key=lambda each: -each.words)
        own_words = sum(size_of(each.text) for each in prose)
        if len(told) > 1 and sum(each.words for each in told) > own_words:
            most = _MOST_POINTS - (sum(size_of(each.title) for each in told[:_MOST_POINTS]) > _LONG_HEADINGS)
            return self._digest(branch, prose, sorted(told[:most], key=lambda each: each.place))
        if told and told[0].words > 2 * own_words:
            return self._text_page(Share(told[0], told[0].prose, told[0].children))
        figure = self._illustration(branch, prose)
        texts, is_first = [each.text for each in prose], prose[:1] == branch.prose[:1]
        whole = [] if figure or prose != branch.prose else self._in_full(branch)
        room, most = (_BESIDE_A_FIGURE, 3) if figure else (PAGE_ROOM * AIRY, _MOST_POINTS)
        chosen = self._fresh(texts, branch.title, room, most)
        if not chosen:
            return None
        shown = whole or [each.text for each in chosen]
        sketch = self._titled(branch, shown, texts, is_first)
        sketch.has_a_lead = is_first and chosen[0].opens_the_passage and chosen[0].text in shown[0]
        if figure and isinstance(figure.part, Figure):
            sketch.parts.append(replace(figure.part, alt=figure.part.alt or plain(figure.caption)))
            sketch.parts += [Prose(f"*{escaped(plain(tidied(figure.caption)))}*")] if figure.caption else []
            self._shown.add(figure.place)
        while sketch.parts and not self._fits(sketch):
            sketch.parts.pop()
        # What is said after an exhibit may need it.
        place = branch.place if sketch.has_a_lead else prose[chosen[0].paragraph].place
        return Spread(branch, place, [sketch], prose) if sketch.parts else None

    def _in_full(self, branch: Branch) -> list[str]:
        """A section that one page holds loses nothing, and none of its sentences loses its context."""
        texts = [each.text for each in branch.paragraphs]
        if (
            branch.exhibits
            or sum(map(size_of, texts)) > PAGE_ROOM
            or any(map(spoken_words, map(Prose, texts)))
        ):
            return []
        points = in_full(texts)
        is_fresh = self._said.isdisjoint(each for point in points for each in sentences_of(point))
        return points if is_fresh and len(points) <= _MOST_POINTS else []

    def _titled(self, branch: Branch, shown: list[str], texts: list[str], is_first: bool) -> Sketch:
        """A section's later pages, and all those of a text with no sections, may have a phrase for a title."""
        is_named = is_first and self._root.children != [branch]
        phrase = "" if is_named else title_for(shown, texts, self._salience, self._titles)
        self._titles += [phrase] if phrase else []
        title, above = (phrase, branch.path[:1]) if phrase else (branch.title, branch.path[-2:-1])
        said = [each for each in shown if headline_of(each) != title] or shown
        return Sketch(title, escaped("".join(above)), parts=[*map(Prose, said)])

    def _illustration(self, branch: Branch, prose: Sequence[Paragraph]) -> Exhibit | None:
        later = [each.place for each in branch.prose if prose and each.place > prose[-1].place]
        if self._numbers_its_figures:
            return None
        figures = [
            each
            for each in branch.exhibits
            if isinstance(each.part, Figure) and not each.label and each.place not in self._shown
            if not later or each.place < later[0]
        ]
        return max(figures, key=lambda each: bool(each.caption), default=None)

    def _digest(self, branch: Branch, prose: list[Paragraph], told: Sequence[Branch]) -> Spread | None:
        """Each subsection's best sentence, under its name: away from that, it might seem to be about another."""
        points: list[list[Part]] = []
        for child in told:
            source = next(each for each in child.walk() if each.prose)
            texts = [each.text for each in source.prose]
            if best := self._fresh(texts, source.title, PAGE_ROOM * AIRY / len(told), 2):
                name = source.title if self._titles.count(source.title) == 1 else child.title
                points.append([Heading(escaped(name), 3), *(Prose(each.text) for each in best)])
        texts = [each.text for each in prose if each.place < told[0].place]
        opening = self._salience.key_sentences(texts, branch.title, 0, 1, self._said)
        opening = [each for each in opening if each.opens_the_passage and each.size <= _LONGEST_SUBTITLE]
        subtitle = "".join(each.text for each in opening)
        self._said.update(*(each.pieces for each in opening))
        for count in range(len(points), 0, -1):
            parts = [part for point in points[:count] for part in point]
            sketch = Sketch(branch.title, escaped("".join(branch.path[-2:-1])), subtitle, parts)
            if count == 1 and not subtitle:
                sketch = Sketch(plain("".join(texts_in(parts[0]))), escaped(branch.title), parts=parts[1:])
            if self._fits(sketch):
                return Spread(
                    branch, branch.place, [sketch], [*prose, *(each for one in told for each in one.prose)]
                )
        return None


def _naming_line(lead: Sequence[str]) -> str:
    """Of the lines above a table, the one that says what it is, and not its units or its date."""
    lines = (line for line in lead if not stated_scales(line) and not re.match(r"\W*[(（]|.*\d{4}\W*$", line))
    return next(filter(headline_of, lines), "")


def _tidy(part: Part) -> Part:
    if not isinstance(part, Listing):
        return part
    return replace(
        part,
        items=tuple(
            replace(item, text=tidied(_ITEM_MARKS.sub("", item.text)) or item.text) for item in part.items
        ),
    )
