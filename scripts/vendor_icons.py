"""Rebuilds the bundled Tabler icons: `npm pack @tabler/icons`, then run this on the archive."""

import json
import sys
import tarfile
from pathlib import Path

TARGET = Path(__file__).resolve().parents[1] / "src/deckwright/design/icons/tabler"


def element(tag: str, attributes: dict[str, str]) -> str:
    written = " ".join(f'{name}="{value.replace(" -", "-")}"' for name, value in attributes.items())
    return f"<{tag} {written}/>"


def write_table(name: str, heading: str, rows: dict[str, str]) -> None:
    lines = [f"# {heading}", *(f"{icon}\t{value}" for icon, value in sorted(rows.items())), ""]
    (TARGET / f"{name}.tsv").write_bytes("\n".join(lines).encode())


def main(archive_path: str) -> None:
    with tarfile.open(archive_path) as archive:

        def read(name: str) -> bytes:
            return archive.extractfile(f"package/{name}").read()

        heading = f"Tabler Icons {json.loads(read('package.json'))['version']}, by scripts/vendor_icons.py"
        (TARGET / "LICENSE").write_bytes(read("LICENSE"))
        for style in ("outline", "filled"):
            icons = json.loads(read(f"tabler-nodes-{style}.json"))
            bodies = {name: "".join(element(*node) for node in nodes) for name, nodes in icons.items()}
            write_table(style, heading, bodies)
        facts = json.loads(read("icons.json"))
        tags = {
            name: " ".join(str(tag).lower() for tag in icon["tags"] if tag) for name, icon in facts.items()
        }
        write_table("tags", heading, tags)


if __name__ == "__main__":
    main(sys.argv[1])
