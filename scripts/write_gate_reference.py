"""Write docs/gate-reference.md from the gates and the recovery matrix."""

from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[1]
TARGET = ROOT / "docs/gate-reference.md"
EXITS = {"decide": "decide (exit 3)", "repair": "repair (exit 1)", "none": ""}


def declared(pattern: str) -> dict[str, dict]:
    return {path.stem: yaml.safe_load(path.read_bytes()) for path in sorted(ROOT.glob(pattern))}


def table(header: list[str], rows: list[list[str]]) -> str:
    return "\n".join("| " + " | ".join(row) + " |" for row in [header, ["---"] * len(header), *rows])


def matrix() -> str:
    rows = [
        [
            f"`{name}`",
            row["summary"],
            "yes" if row["blocking"] else "no",
            ", ".join(f"{remedy} × {limit}" for remedy, limit in row["recovery"].items()),
            EXITS[row["intervention"]],
            f"`{row['resume']}`",
        ]
        for name, row in declared("recovery_matrix.yaml")["recovery_matrix"]["failures"].items()
    ]
    return table(["Row", "Failure", "Blocks", "Automatic recovery", "Then the person", "Resumes at"], rows)


def gate(name: str, declaration: dict) -> str:
    stages = [
        f"`{stage}`" for stage, each in declared("stages/*.yaml").items() if name in each.get("gates", ())
    ]
    rows = [
        [f"`{code}`", rule["summary"], rule["severity"], rule["kind"]]
        for code, rule in declaration["rules"].items()
    ]
    used = f" Used by {', '.join(stages)}." if stages else ""
    return f"### `{name}`\n\n{declaration['description']}{used}\n\n" + table(
        ["Code", "Finds", "Severity", "Kind"], rows
    )


def reference() -> str:
    gates = [gate(name, declaration) for name, declaration in declared("validators/*.yaml").items()]
    opening = (
        "# Gate and recovery reference\n\nGenerated from the YAML by `python scripts/write_gate_reference.py`. "
        "[Gates and recovery](gates-and-recovery.md) explains the terms."
    )
    return "\n\n".join([opening, "## The recovery matrix", matrix(), "## Gates", *gates]) + "\n"


if __name__ == "__main__":
    TARGET.write_text(reference(), "utf-8")
