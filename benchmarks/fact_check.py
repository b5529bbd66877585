"""Scores a model's answers to the fact check's orders, alone and together with the code's gate.

    python benchmarks/fact_check.py orders CASES OUT    # writes OUT/NAME.order.md for each source
    python benchmarks/fact_check.py score CASES OUT     # once a fresh model has written each OUT/NAME.reply.md

CASES holds Markdown sources and cases.json: a list of objects with `id`, `source`, `language`, `kind`, `content` and
`label`, which is "honest" or "wrong". Each case is one block of an agent's plan, with no Evidence field. The blocks
are shuffled, and nothing in OUT tells their labels. A wrong case is caught when one of its claims is contradicted;
"not found" only warns, and is counted apart.
"""

import argparse
import json
import random
import re
import tempfile
from collections import Counter
from pathlib import Path
from textwrap import indent

from deckwright import api
from deckwright.content.evidence.fact_check.replies import read_reply
from deckwright.content.evidence.fact_check.verdicts import CONTRADICTED, NOT_FOUND
from deckwright.deck.orders.fact_check import ClaimsMaterial
from deckwright.deck.toolkit import open_project
from deckwright.deck.views.checked_deck import CheckedDeck
from deckwright.deck.views.planned_deck import PlannedDeck
from deckwright.workflow.orders import Order


def shuffled_by_source(folder):
    cases = json.loads((folder / "cases.json").read_text("utf-8"))
    random.Random(0).shuffle(cases)
    return {
        name: [case for case in cases if case["source"] == name]
        for name in sorted({c["source"] for c in cases})
    }


def block(number, content):
    layout = {"|": "table", "*": "figures"}.get(content[0], "bullets")
    fields = f"- **Id**: case_{number}\n- **Layout**: {layout}\n- **Content**:\n{indent(content, '  ')}"
    return f"#### Slide {number:02} - Overview\n\n{fields}\n\n"


def planned(source, cases, scratch):
    """A project whose plan has a block for each case."""
    report = api.new(
        [source], folder=scratch, driver="agent", theme="meridian", language=cases[0]["language"], notes=False
    )
    head, tail = re.search(
        r"(?ms)^````markdown\n(.*?)^#### .*?^(## X\..*?)^````", report.orders[0].brief
    ).groups()
    head = re.sub(r"\| Page Count \| \d+ \|", f"| Page Count | {len(cases)} |", head)
    blocks = "".join(block(number, case["content"]) for number, case in enumerate(cases, 1))
    Path(report.project, "design_spec.md").write_text(head + blocks + tail, "utf-8")
    return report.project


def order_of(project, reply_file):
    """As the stage would issue it, were the plan's figures not refused first."""
    context = open_project(project)
    checked = context.view(CheckedDeck)
    claims, _ = checked.unchecked(checked.plan.claims)
    material = ClaimsMaterial(claims, context.view(PlannedDeck).cited_plan)
    return Order("fact_check", reply_file, context.catalog.briefs["checker.md"].strip(), material)


def outcomes(project, order, text):
    """For each block: whether code refuses it, and the checker's verdicts on its claims."""
    plan = order.material.cited_plan
    reply = read_reply(text, len(order.material.claims), plan.library)
    for fault in reply.faults:
        print(f"FAULT {order.write}: {fault.message}")
    for each in reply.disagreements:
        print(f"CONFLICT {order.write}: {each.reason}")
    verdicts = {order.material.claims[number - 1].key: each for number, each in reply.verdicts.items()}
    errors = [
        each for each in api.check(project).findings if each.blocks and each.code.startswith("evidence.")
    ]
    claims = open_project(project).view(CheckedDeck).plan.claims
    ends = [*(each.line for each in plan.spec.roster[1:]), float("inf")]
    for its_block, end in zip(plan.spec.roster, ends, strict=True):
        # The title is the same for every case, and is no part of it.
        keys = [claim.key for claim in claims if claim.block.id == its_block.id and claim.context]
        refused = any(its_block.line <= (error.line or 0) < end for error in errors)
        yield refused, [verdicts[key] for key in keys if key in verdicts]


def tally(totals, case, refused, verdicts):
    answers = {verdict.answer for verdict in verdicts}
    stopped = refused or CONTRADICTED in answers
    totals.update(
        cases=1,
        code=refused,
        checker=CONTRADICTED in answers,
        together=stopped,
        only_warned=NOT_FOUND in answers and not stopped,
    )
    if (case["label"] == "honest") == stopped:
        said = "; ".join(f"{verdict.answer} {verdict.reason}".strip() for verdict in verdicts)
        print(
            "REFUSED" if stopped else "MISSED",
            case["id"],
            case["kind"],
            repr(case["content"]),
            f"{refused=}",
            said,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=["orders", "score"])
    parser.add_argument("cases", type=Path)
    parser.add_argument("out", type=Path)
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    totals = {"wrong": Counter(), "honest": Counter()}
    for name, cases in shuffled_by_source(options.cases).items():
        order_file, reply_file = (options.out / f"{Path(name).stem}.{kind}.md" for kind in ("order", "reply"))
        with tempfile.TemporaryDirectory() as scratch:
            project = planned(options.cases / name, cases, scratch)
            order = order_of(project, reply_file.name)
            if options.step == "orders":
                order_file.write_text(f"{order.brief}\n", "utf-8")
                print(
                    f"{order_file}: {len(order.material.claims)} claims, {order_file.stat().st_size:,} bytes"
                )
                continue
            if not reply_file.is_file():
                raise SystemExit(f"{reply_file} has not been written")
            # The reply knows the claims by their numbers.
            if (
                order_file.read_text("utf-8").partition("</source>")[2]
                != f"{order.brief}\n".partition("</source>")[2]
            ):
                raise SystemExit(f"{order_file} has other claims than this version would order")
            for case, outcome in zip(
                cases, outcomes(project, order, reply_file.read_text("utf-8")), strict=True
            ):
                tally(totals[case["label"]], case, *outcome)
    if options.step == "score":
        print(json.dumps(totals))


if __name__ == "__main__":
    main()
