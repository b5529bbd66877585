"""Sources whose tables and picture can be swapped for next month's, and what a deck made of them shows."""

import io
import re
from dataclasses import dataclass, replace
from pathlib import Path

import xlsxwriter
from PIL import Image
from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE

from deckwright import api
from deckwright.content.evidence.facts import facts_of
from deckwright.content.plan.roster import Block
from deckwright.content.plan.writing import spec_text
from projects import deck_path
from word_samples import para, style, word

REGIONS = ["North", "South", "East", "West", "Coast", "Hills", "Islands", "Capital", "Valley"]
MEASURES = ["Sales", "Plan", "Costs", "Returns"]
PICTURE = (
    '<w:r><w:drawing><wp:inline><wp:extent cx="3000000" cy="2000000"/><a:graphic><a:graphicData><pic:pic>'
    '<pic:blipFill><a:blip r:embed="image"/></pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline>'
    "</w:drawing></w:r>"
)


@dataclass(frozen=True)
class Month:
    suffix: str
    #: By heading, each table's rows, header first.
    tables: dict[str, list[list]]
    color: tuple[int, int, int] = (0, 128, 0)

    def write(self, folder, stem="figures"):
        path = Path(folder) / f"{stem}.{self.suffix}"
        path.write_bytes(getattr(self, f"_{self.suffix}")())
        return path

    def _csv(self):
        (rows,) = self.tables.values()
        return "".join(",".join(map(str, row)) + "\n" for row in rows).encode()

    def _md(self):
        sections = (f"## {name}\n\n{markdown_table(rows)}" for name, rows in self.tables.items())
        return "\n".join(["# Fruit\n\nA month of trade.\n", *sections]).encode()

    def _xlsx(self):
        content = io.BytesIO()
        with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
            for name, rows in self.tables.items():
                sheet = book.add_worksheet(name)
                for place, row in enumerate(rows):
                    sheet.write_row(place, 0, row)
        return content.getvalue()

    def _docx(self):
        body = para("Fruit", pStyle="H1") + para("A month of trade.")
        for name, rows in self.tables.items():
            cells = ("".join(f"<w:tc>{para(str(cell))}</w:tc>" for cell in row) for row in rows)
            body += (
                para(name, pStyle="H2") + f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"
            )
        body += para("Orchard", pStyle="H2") + para(PICTURE) + para("The trees as they stand this month.")
        picture = io.BytesIO()
        Image.new("RGB", (1200, 800), self.color).save(picture, "png")
        return word(body, picture.getvalue(), styles=style("H1", "heading 1") + style("H2", "heading 2"))


def markdown_table(rows):
    lines = [f"| {' | '.join(map(str, row))} |\n" for row in rows]
    return "".join([lines[0], "|" + "---|" * len(rows[0]) + "\n", *lines[1:]])


def first_month(suffix, random):
    def table():
        width = random.randint(1, 2)
        rows = (
            [name, *(random.randint(11, 40) for _ in range(width))]
            for name in REGIONS[: random.randint(3, 5)]
        )
        return [["Region", *MEASURES[:width]], *rows]

    return Month(suffix, {name: table() for name in ["Apples", "Pears"][: 1 if suffix == "csv" else 2]})


def next_month(month, random):
    """Its first column of figures stays, as a reference that names it needs."""
    tables = {name: [list(row) for row in rows] for name, rows in month.tables.items()}
    for _ in range(random.randint(1, 3)):
        rows, others = (random.choice([*tables.values()]) for _ in range(2))
        random.choice([_exchange, _repeat, _renew, _add_row, _drop_row, _shuffle, _recolumn])(
            rows, others, random
        )
    color = random.choice([month.color, tuple(random.randrange(200) for _ in range(3))])
    return replace(month, tables=tables, color=color)


def _some_cell(rows, random):
    return random.choice(rows[1:]), random.randrange(1, len(rows[0]))


def _exchange(rows, others, random):
    (first, here), (second, there) = _some_cell(rows, random), _some_cell(others, random)
    first[here], second[there] = second[there], first[here]


def _repeat(rows, others, random):
    (first, here), (second, there) = _some_cell(rows, random), _some_cell(others, random)
    first[here] = second[there]


def _renew(rows, others, random):
    for row in rows[1:]:
        row[1:] = (random.randint(11, 40) for _ in row[1:])


def _add_row(rows, others, random):
    for name in [name for name in REGIONS if name not in [row[0] for row in rows]][: len(rows) < 8]:
        rows.insert(random.randint(1, len(rows)), [name, *(random.randint(11, 40) for _ in rows[0][1:])])


def _drop_row(rows, others, random):
    if len(rows) > 4:
        del rows[random.randrange(1, len(rows))]


def _shuffle(rows, others, random):
    rows[1:] = random.sample(rows[1:], len(rows) - 1)


def _recolumn(rows, others, random):
    is_growing = len(rows[0]) == 2 or (len(rows[0]) <= len(MEASURES) and random.random() < 0.5)
    name = MEASURES[len(rows[0]) - 1] if is_growing else ""
    for row in rows:
        row[:] = [*row, name if row is rows[0] else random.randint(11, 40)] if is_growing else row[:-1]


def by_an_agent(source, folder, blocks_for, pages):
    """A finished project whose plan and pages are written as a model writes them.

    `blocks_for` is given the tables' ids and the pictures. `pages` has what stands under each block's title, by id.
    """
    project = Path(
        api.new([source], folder=folder, name="deck", driver="agent", theme="meridian", review=False).project
    )
    text = (
        (project / f"sources/text/{source.name}.md").read_text("utf-8")
        if source.suffix != ".md"
        else source.read_text("utf-8")
    )
    ids = [fact.id for fact in facts_of(text) if fact.kind == "table"]
    pictures = [f"images/{each.name}" for each in (project / "images").glob("*")]
    roster = [
        Block("cover", 1, "Trade", {"layout": "cover", "notes": "Welcome."}),
        *blocks_for(ids, pictures),
    ]
    choices = {
        "driver": "agent",
        "language": "en",
        "generation mode": "continuous",
        "speaker notes": "enabled",
    }
    choices |= {"sources": source.name}
    (project / "design_spec.md").write_text(spec_text("Trade", choices, roster), "utf-8")
    drawn = {
        f"svg_output/{block.stem}.svg": page_of(block, pages(pictures).get(block.id, "")) for block in roster
    }
    while (report := api.resume(project, yes=True)).orders and (
        ordered := [each.write for each in report.orders]
    ):
        if ordered[0].startswith("validation/"):
            (project / ordered[0]).write_text(verdicts_for(report.orders[0].brief, ids[-1]), "utf-8")
            continue
        assert set(ordered) <= set(drawn), report.findings
        (project / "svg_output").mkdir(exist_ok=True)
        for file in ordered:
            (project / file).write_text(drawn.pop(file), "utf-8")
    assert (report.state, report.findings) == ("finished", [])
    return project


def verdicts_for(order, table):
    """As a checker answers who finds every figure in the table, and no claim in the other words."""
    claims = re.findall(r"(?m)^ *(\d+)\. (.*)", order.rpartition("<claims>")[2])
    answers = (f"supported {table}" if re.search(r"\d", words) else "no claim" for _, words in claims)
    return "".join(f"{number} {answer}\n" for number, answer in enumerate(answers, 1))


def page_of(block, body):
    frame = "cover" if block.number == 1 else "content"
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:d="urn:deckwright" d:frame="{frame}">'
    return f"{opening}\n<d:title>{block.title}</d:title>\n{body}\n</svg>\n"


def shapes_of(holder):
    for shape in holder.shapes:
        yield from shapes_of(shape) if shape.shape_type == MSO_SHAPE_TYPE.GROUP else [shape]


def slides_of(project):
    return list(Presentation(deck_path(project)).slides)


def cells_on(slide):
    """The row, column and value of every figure in its charts and tables."""
    cells = []
    for shape in shapes_of(slide):
        if getattr(shape, "has_chart", False):
            for plot in shape.chart.plots:
                for series in plot.series:
                    cells += (
                        (row, series.name, value)
                        for row, value in zip(plot.categories, series.values, strict=True)
                    )
        elif getattr(shape, "has_table", False):
            header, *rows = ([cell.text for cell in row.cells] for row in shape.table.rows)
            cells += (
                (row[0], name, float(cell))
                for row in rows
                for name, cell in zip(header[1:], row[1:], strict=True)
            )
    return cells


def cells_in(rows):
    return [(row[0], name, cell) for row in rows[1:] for name, cell in zip(rows[0][1:], row[1:], strict=True)]


def colors_in(project):
    pictures = (
        shape for slide in slides_of(project) for shape in shapes_of(slide) if hasattr(shape, "image")
    )
    return [Image.open(io.BytesIO(each.image.blob)).convert("RGB").getpixel((5, 5)) for each in pictures]
