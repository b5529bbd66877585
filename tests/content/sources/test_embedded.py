"""What is set into a document: charts, diagrams and a terminal's output."""

import io
from zipfile import ZipFile

import pytest
from lxml import etree
from pptx import Presentation
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI

from deckwright.content.sources.intake import convert
from source_samples import docx, text_of, zipped

SCHEMAS = "http://schemas.openxmlformats.org"
LINKS = f"{SCHEMAS}/officeDocument/2006/relationships"
DRAWING = f"{SCHEMAS}/drawingml/2006"


def test_a_chart_in_a_word_file_is_a_table_where_it_stood():
    data = CategoryChartData(number_format="0%")
    data.categories = ["North", "South"]
    data.add_series("Margin", [0.34, 0.28])
    chart = (
        f'<w:p><w:r><w:drawing><wp:inline xmlns:wp="{DRAWING}/wordprocessingDrawing">'
        f'<a:graphic xmlns:a="{DRAWING}/main"><a:graphicData uri="{DRAWING}/chart">'
        f'<c:chart xmlns:c="{DRAWING}/chart" xmlns:r="{LINKS}" r:id="c"/>'
        "</a:graphicData></a:graphic></wp:inline></w:drawing></w:r></w:p>"
    )
    before, after = (f"<w:p><w:r><w:t>{each}</w:t></w:r></w:p>" for each in ("Before.", "After."))
    archive = ZipFile(io.BytesIO(docx(before + chart + after)))
    files = {name: archive.read(name) for name in archive.namelist()} | {
        "word/charts/chart1.xml": data.xml_bytes(XL_CHART_TYPE.COLUMN_CLUSTERED),
        "word/_rels/document.xml.rels": f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships">'
        f'<Relationship Id="c" Type="{LINKS}/chart" Target="charts/chart1.xml"/></Relationships>',
    }
    table = "| Category | Margin |\n|---|---|\n| North | 34% |\n| South | 28% |"
    assert text_of("a.docx", zipped(files)) == f"Before.\n\n{table}\n\nAfter.\n"


def test_the_words_of_smartart_are_a_list():
    points = "".join(
        f'<pt modelId="{number}" type="{kind}"><t><a:bodyPr/><a:p><a:r><a:t>{text}</a:t></a:r></a:p></t></pt>'
        for number, (kind, text) in enumerate(
            [("doc", ""), ("node", "Quote"), ("sibTrans", ""), ("node", "Haul")]
        )
    )
    model = (
        f'<dataModel xmlns="{DRAWING}/diagram" xmlns:a="{DRAWING}/main"><ptLst>{points}</ptLst></dataModel>'
    )
    deck = Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[5])
    slide.shapes.title.text = "Steps"
    kind = "application/vnd.openxmlformats-officedocument.drawingml.diagramData+xml"
    part = Part(PackURI("/ppt/diagrams/data1.xml"), kind, slide.part.package, model.encode())
    link = slide.part.relate_to(part, f"{LINKS}/diagramData")
    frame = (
        f'<graphicFrame xmlns="{SCHEMAS}/presentationml/2006/main" xmlns:a="{DRAWING}/main">'
        '<nvGraphicFramePr><cNvPr id="9" name="Diagram"/><cNvGraphicFramePr/><nvPr/></nvGraphicFramePr>'
        f'<a:graphic><a:graphicData uri="{DRAWING}/diagram">'
        f'<relIds xmlns="{DRAWING}/diagram" xmlns:r="{LINKS}" r:dm="{link}"/>'
        "</a:graphicData></a:graphic></graphicFrame>"
    )
    slide.shapes.element.append(etree.fromstring(frame))
    saved = io.BytesIO()
    deck.save(saved)
    assert text_of("a.pptx", saved.getvalue()).endswith("Steps\n\n- Quote\n- Haul\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_coloured_word_does_not_make_a_short_file_binary(encoding):
    text = "# Tests\n\n```\n\x1b[1;32mpassed\x1b[0m\n```\n"
    assert convert("a.md", text.encode(encoding)).markdown == "# Tests\n\n```\npassed\n```\n"


def test_a_stray_nul_does_not_turn_a_sentence_into_a_heading():
    text = "Report\n\nSales rose by a tenth in the year.{}\n\nCosts stayed where they had been for the whole of it.\n"
    assert convert("a.txt", text.format("\0").encode()) == convert("a.txt", text.format("").encode())
