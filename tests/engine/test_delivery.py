from deckwright import api
from projects import create, deck_path, edit, page


def test_another_projects_deck_is_kept_and_announced_and_ones_own_is_replaced(project, tmp_path):
    other, _ = create(tmp_path / "elsewhere", yes=True)
    edit(page(other, "staff"), "Pilots", "Skippers")
    output = tmp_path / "out" / "deck.pptx"
    api.export(project, output=output)
    (notice,) = (each for each in api.export(other, output=output).notices if "kept" in each)
    assert f"came from {project.resolve()}" in notice
    edit(page(other, "staff"), "Skippers", "Masters")
    api.export(other, output=output)
    delivered = [each.read_bytes() for each in sorted(output.parent.iterdir())]
    assert delivered == [deck_path(project).read_bytes(), deck_path(other).read_bytes()]
