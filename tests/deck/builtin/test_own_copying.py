"""Whatever the builtin driver copies from a source passes the gates on figures."""

import random

import pytest

from deckwright import api

FIGURES = (
    "{n}", "{n},{t}", "{n}.{t}", "{n} {t}", "{n}\u00a0{t},{d}", "{n}’{t}.{d}", "${n}.{d} million", "{n},{d} Mio. €",
    "({n},{t})", "({n}.{d})%", "-{n}.{d}%", "−{n} %", "△{n},{t}", "▲{n}.{d}", "{n}-{t}", "{n}–{t}%", "{d}x", "{n}³",
    "**{n}**{t}", "{n}<sup>{d}</sup>", "~~{n}~~ {t}", "{n}&nbsp;{t}", "{n}\\.{d}", "{n}亿{t}万元",
    "１２{d}％", "٣{d}٫٥",
    "{d}\u00a0 March\u00a0 2031", "{d}. März 2031", "March  {d},  2031", "{d}/{d}/2031", "2031-0{d}", "FY2031-32",
    "§ {n}({d})", "v{d}.{d}.{n}", "{d} × 10^{d}", "twenty-five percent", "forty  two", "{n}:{d}0", "{n} _million_",
    "[{n}](https://example.com/{t})", "`{n}`{t}", "{n},{t}{d}", "0{n}", "{n}{t}{t}{t}{t}{t}", "{n}k", "£{n}m", "{n}pp",
)  # fmt: skip
NAMES = (
    "Net sales",
    "Costs",
    "Harbour dues",
    "North",
    "South",
    "Change",
    "Umsatz",
    "利润",
    "Loss",
    "Fleet",
    "Total",
)
VERBS = ("rose by", "fell", "was about", "came to", "stieg auf", "下降", "is over", ":")


class Writer(random.Random):
    def figure(self, form=""):
        digits = {"n": self.randint(13, 999), "t": self.randint(100, 999), "d": self.randint(1, 9)}
        return (form or self.choice(FIGURES)).format(**digits)

    def clause(self):
        return f"{self.choice(NAMES)} {self.choice(VERBS)}{self.choice([' ', '  ', chr(10)])}{self.figure()}"

    def line(self):
        return self.clause().replace("\n", " ")

    def table(self):
        forms = [self.choice([*FIGURES, ""]) for _ in range(self.randint(1, 3))]
        heads = (*NAMES, "2031", "Sales ($M)", "in thousands", self.line(), self.figure())
        rows = [["Item", *self.sample(heads, len(forms))], ["---"] * (len(forms) + 1)]
        rows += ([name, *map(self.figure, forms)] for name in self.sample(NAMES, self.choice([0, 1, 3, 6])))
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def part(self):
        count = range(self.randint(1, 4))
        return self.choice(
            [
                self.table,
                self.table,
                lambda: " ".join(f"{self.clause()}." for _ in count),
                lambda: "\n".join(f"- **{self.choice(NAMES)}**: {self.figure()}" for _ in count),
                lambda: "\n".join(f"{step + 1}. {self.line()}" for step in count),
                lambda: f"> {self.line()}",
            ]
        )()

    def document(self):
        title = self.choice(["", f"# {self.line()}\n\n"])
        headings = (self.choice([self.line(), self.choice(NAMES)]) for _ in range(6))
        return title + "".join(f"## {heading}\n\n{self.part()}\n\n" for heading in headings)


def faults(seed, folder):
    writer = Writer(seed)
    source = folder / writer.choice(["log-7731.md", "7731.md", "2031_04 dues (v2.5).md"])
    source.write_text(writer.document(), "utf-8")
    language = writer.choice([None, None, "de-DE", "ja-JP"])
    report = api.new([source], folder=folder / "projects", driver="builtin", yes=True, language=language)
    return [each for each in report.findings if each.code.startswith(("evidence.", "fact.", "notes."))]


@pytest.mark.parametrize("seed", range(4))
def test_an_awkward_document_passes_the_gates_on_figures(seed, tmp_path):
    assert faults(seed, tmp_path) == []
