from deckwright.content.sources.gathering import gather


def test_a_link_to_a_picture_that_is_not_there_is_mentioned(tmp_path):
    source = tmp_path / "talk.md"
    source.write_text("# Talk\n\n![The dam](files/dam.png)\n", "utf-8")
    assert gather([str(source)]).notices == ["the sources link to pictures that are not there: files/dam.png"]
