"""Where the declarative entries are: inside an installed package, or at the root of a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[2]
HOME = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parents[1]
SCHEMAS = HOME / "validators" / "schemas"
