"""A small deck whose writers and fact checker are scripted."""

import re
from html import escape
from pathlib import Path

from deckwright import api
from deckwright.content.plan.roster import roster_of
from deckwright.text.markdown.blocks import lines_of
from messages_server import Answer, claims_in, verdicts_for
from projects import the_short_way
from sourced import SALES, id_of

BLOCKS = """\
#### Slide 01 - The quarter in review

- **Id**: cover
- **Layout**: cover
- **Notes**: Welcome to the review.

#### Slide 02 - The North leads the regions

- **Id**: regions
- **Layout**: bullets
- **Content**:
  - The South is the smallest region
  - Empty running fell from 18% to 13% of distance driven
- **Notes**: Every region grew.

#### Slide 03 - Cold chain has taken off

- **Id**: cold
- **Layout**: bullets
- **Content**:
  - It opened in the spring
  - We should open it in every depot
- **Notes**: Grocers like it.

"""
NORTH, COLD = id_of(SALES, "North"), id_of(SALES, "Cold chain")
#: Wrong words, each with what a writer puts in their place when told so.
CORRECTED = {"autumn": "spring", "Coast leads": "North leads"}
ANSWERS = {
    "autumn": f"contradicted {COLD} it opened in the spring",
    "winter": f"contradicted {COLD} it opened in the spring",
    "Coast leads": f"contradicted {NORTH} the North is the largest",
    "North leads": f"supported {NORTH}",
    "spring": f"supported {COLD}",
    "should": "no claim",
    "Grocers": "not found",
}


class Writers:
    """Answers any order. `on_pages` changes the words of a page as it is first drawn."""

    def __init__(self, blocks=BLOCKS, on_pages=None, corrected=CORRECTED, more=""):
        self.blocks, self.on_pages, self.corrected, self.more = blocks, on_pages or {}, corrected, more
        self.orders = []

    @property
    def files(self):
        return [re.sub(r"validation/|svg_output/|(_[0-9a-f]{6})?\.\w+$", "", file) for file, _ in self.orders]

    @property
    def checked(self):
        return [list(claims_in(order).values()) for file, order in self.orders if "_check_" in file]

    def write(self, file, order):
        self.orders.append((file, order))
        order = order.partition("# Order: write")[2]
        if "_check_" in file:
            return verdicts_for(order, ANSWERS) + self.more
        if file == "design_spec.md":
            form = re.search(r"````markdown\n(.*?)````", order, re.DOTALL)[1]
            form = form.replace("| Page Count | 1 |", f"| Page Count | {self.blocks.count('#### ')} |")
            return re.sub(r"#### Slide 01.*?(?=## X\.)", lambda _: self.blocks, form, flags=re.DOTALL)
        if file == "revision.md":
            return "Keep: regions\n"
        blocks = re.search(r"#### Slide.*?(?=\n## |\nReply with|\Z)", order, re.DOTALL)[0]
        if file == "corrections.md":
            return _replaced(blocks, self.corrected)
        (block,) = roster_of(lines_of(blocks))
        words = block.get("notes") if file.startswith("notes/") else _page(block)
        return words if "claim.contradicted" in order else _replaced(words, self.on_pages)

    def serve(self, server):
        server.script = lambda request: Answer(self.write(request.file, request.text))
        return self

    def carry_on(self, project, yes=True):
        """As a chat would, until no order is left."""
        while (report := api.resume(project, yes=yes)).orders:
            for order in report.orders:
                (project / order.write).write_text(self.write(order.write, order.brief), "utf-8")
        return report


def _replaced(text, changes):
    for old, new in changes.items():
        text = text.replace(old, new)
    return text


def _page(block):
    frame = "cover" if block.stated_number == 1 else "content"
    lines = block.get("content").splitlines()
    items = "".join(f"<d:item>{escape(line[2:])}</d:item>\n" for line in lines if line.startswith("- "))
    tables = "".join(f'<d:table data="{line.strip("{}")}"/>\n' for line in lines if line.startswith("{{"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:d="urn:deckwright" d:frame="{frame}">\n'
        f"<d:title>{escape(block.title)}</d:title>\n{tables}{items and f'<d:list>{items}</d:list>'}</svg>\n"
    )


def started(folder, source=SALES, **options):
    (folder / "sales.md").write_text(source, "utf-8")
    report = api.new([folder / "sales.md"], folder=folder / "projects", **the_short_way(options))
    return Path(report.project), report
