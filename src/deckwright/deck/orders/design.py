"""What an order for a design is about, and what the pages' orders say of the design."""

from dataclasses import dataclass

from deckwright.content.plan.spec import Spec
from deckwright.deck.orders.materials import direction_of
from deckwright.deck.own_design import DRAFT_SPECIMEN_FILE
from deckwright.design.stock import stock_file, theme_names
from deckwright.design.themes import summary_of
from deckwright.workflow.project.files import digest
from deckwright.workflow.tasks import Material

_MOST_PAGES = 40
#: Left alone, a designer puts every title on the left and every motif on the right.
_COVERS = (
    "the motif as a field over the whole page, with the title on a plain panel cut into it",
    "a wide landscape of the motif along the lower half, with the title above it",
    "one huge form that bleeds off the top and the left, with the title low on the right",
    "a diagonal or stepped split between two grounds, with the motif along the seam",
    "the motif hanging from the top edge over two thirds of the page, with the title in a band at the foot",
    "a pale ground with a very large title, and the motif in solid colour rising from a lower corner",
)


@dataclass
class DesignMaterial(Material):
    spec: Spec
    #: The project's pictures, as the order lists them.
    pictures: str
    #: Pages have been drawn in an earlier design, and are not drawn again.
    has_pages: bool
    role = "designer"

    def shared(self) -> str:
        return "# The stock designs\n\n" + "\n".join(
            f"- {name}: {summary_of(name)}" for name in theme_names()
        )

    def in_a_chat(self) -> str:
        return (
            f"# See what you drew\n\nThe stock designs are in `{stock_file(theme_names()[0]).parent}`, to learn "
            "from. Once you have written the file, run `deckwright look PROJECT design`. It lists the file's faults, "
            f"and draws a sample page in every layout on `{DRAFT_SPECIMEN_FILE}`. Look at that, improve the file "
            "and look again: until you go on, that costs no attempt. (Through MCP the specimen comes back when you "
            'submit, and `redo` with the page "design" lets you improve it.)'
        )

    def describe(self) -> str:
        spec = self.spec
        facts = [
            f'"{spec.title}". Canvas: {spec.canvas.width:g} x {spec.canvas.height:g}. Language: {spec.look.language}.',
            f"Brief: {spec.get('brief')}" if spec.get("brief") else "",
            direction_of(spec),
        ]
        pages = [
            f"{block.number}. {block.title} [{' '.join(block.get('layout').split())[:60]}]".removesuffix(
                " []"
            )
            for block in spec.roster[:_MOST_PAGES]
        ]
        parts = {"The deck": "\n".join(filter(None, facts)), "Its pages": "\n".join(pages)}
        parts["Its pictures"] = (
            f"In the order of its pages, then any others.\n\n{self.pictures}" if self.pictures else "None."
        )
        if not (self.has_pages or spec.roster[0].pictures):
            cover = _COVERS[int(digest(spec.title), 16) % len(_COVERS)]
            parts["Its cover"] = f"Unless the subject or the brief calls for another composition: {cover}."
        if self.has_pages:
            parts["What must stay"] = (
                "The pages are drawn already. Keep the names of the extra colours, which they may use, "
                "and give their words no less room than they have."
            )
        return "\n\n".join(f"## {heading}\n\n{body}" for heading, body in parts.items())
