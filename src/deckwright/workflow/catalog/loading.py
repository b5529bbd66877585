"""Reading the bundled entries, with a project's overrides laid over them."""

import hashlib
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from deckwright.cache import remembered
from deckwright.findings import UsageError
from deckwright.version import __version__
from deckwright.workflow.catalog.bundled import HOME, SCHEMAS
from deckwright.workflow.catalog.model import Catalog

MATRIX = "recovery_matrix.yaml"
_PATTERNS = (MATRIX, "workflows/*.yaml", "stages/*.yaml", "stages/*.md", "validators/*.yaml")


def load_catalog(project: Path | None, cross_check: Callable[[Catalog], Iterator[str]]) -> Catalog:
    """Parsing and checking take longer than a whole `status`, so a checked catalog is cached."""
    bundled, own = _entries(HOME), _entries(project) if project else {}
    fingerprint = hashlib.sha256(repr((__version__, bundled, own)).encode()).hexdigest()[:32]
    briefs = {
        Path(file).name: content.decode("utf-8-sig", "replace")
        for file, content in (bundled | own).items()
        if file.endswith(".md")
    }

    def checked() -> dict[str, Any]:
        declared = _declarations(bundled, own)
        for problem in cross_check(Catalog(declared, briefs, fingerprint)):
            raise UsageError(problem)
        return declared

    declared = remembered("overridden-catalog" if own else "catalog", fingerprint, checked)
    return Catalog(declared, briefs, fingerprint)


def schema_problems(schema: str, value: Any) -> list[tuple[list[str], str]]:
    """Where the value breaks one of the schemas in `validators/schemas`, and how."""
    from jsonschema import Draft202012Validator

    validator = Draft202012Validator(json.loads((SCHEMAS / f"{schema}.json").read_bytes()))
    errors = validator.iter_errors(value)
    return [([str(step) for step in error.absolute_path], error.message) for error in errors]


def _entries(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for pattern in _PATTERNS for path in folder.glob(pattern))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _declarations(bundled: dict[str, bytes], own: dict[str, bytes]) -> dict[str, Any]:
    declared: dict[str, Any] = {"workflows": {}, "stages": {}, "validators": {}, "overrides": []}
    for file in bundled | own:
        if file.endswith(".md"):
            declared["overrides"] += (
                [f"{file}: replaced"] if own.get(file, b"") not in (b"", bundled.get(file)) else []
            )
            continue
        value = _parsed(file, bundled[file]) if file in bundled else {}
        if file in own:
            value = _merged(value, _parsed(file, own[file]), f"{file}: ", declared["overrides"])
        kind, _, name = file.removesuffix(".yaml").partition("/")
        for place, message in schema_problems(kind, value):
            raise UsageError(f"{file}: {'/'.join(place) or 'top level'}: {message}")
        if name:
            declared[kind][name] = value
        else:
            declared[kind] = value
    return declared


def _parsed(file: str, content: bytes) -> Any:
    import yaml

    try:
        # Through JSON, so that dates become text and the cached form equals the fresh one.
        return json.loads(json.dumps(yaml.load(content, yaml.CSafeLoader) or {}, default=str))
    except (yaml.YAMLError, ValueError, TypeError) as error:
        raise UsageError(f"{file} is not valid YAML: {' '.join(str(error).split())}") from error


def _merged(base: Any, override: Any, place: str, changes: list[str]) -> Any:
    if isinstance(base, dict) and isinstance(override, dict):
        return base | {
            key: _merged(base.get(key), value, f"{place}{key}/", changes) for key, value in override.items()
        }
    if base is not None and _kind(base) != _kind(override):
        raise UsageError(f"{place.rstrip('/: ')} must be of the same kind as {json.dumps(base)[:60]}")
    if base != override:
        changes.append(f"{place.rstrip('/: ')} = {json.dumps(override)} (bundled: {json.dumps(base)})")
    return override


def _kind(value: object) -> type:
    return float if type(value) is int else type(value)
