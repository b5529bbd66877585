"""Samples of every exhibit, and ways to draw and export them."""

import io
import re
import zipfile
from pathlib import Path

from lxml import etree

from deckwright.design.themes import theme_for
from deckwright.page.components.block import built
from deckwright.page.components.pen import PageStyle, Pen
from deckwright.page.components.vocabulary import CheckedPage
from deckwright.page.document import PageDocument
from deckwright.powerpoint.writing.deck import Slide, write_deck
from deckwright.scene.canvas import Canvas
from deckwright.scene.geometry import Box
from deckwright.scene.page import PageSetting

CANVAS = Canvas(1280, 720)
BOX = Box(40, 30, 580, 320)
NAMESPACES = {
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "c": "http://schemas.openxmlformats.org/drawingml/2006/chart",
    "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "p": "http://schemas.openxmlformats.org/presentationml/2006/main",
    "s": "http://schemas.openxmlformats.org/spreadsheetml/2006/main",
}


def lines(rows):
    """Rows that are separated by semicolons, one to a line."""
    return re.sub(r"(?<!&amp)(?<!&lt);", "\n", rows)


def chart_of(attributes, rows):
    return f"<d:chart {attributes}>{lines(rows)}</d:chart>"


def table_of(rows, attributes=""):
    return f"<d:table {attributes}>{lines(rows)}</d:table>"


REGIONS = "Quarter,Americas,EMEA,APAC;Q1,21.0,14.1,8.5;Q2,22.4,14.6,9.0;Q3,23.1,15.0,10.1;Q4,25.8,15.2,11.9"
SHARES = "Channel,Share;Direct,46%;Partners,27%;Online,17%;Retail,7%;Other,3%"
MONTHS = ";".join(f"{2023 + i // 12}-{i % 12 + 1:02},{100 + i * 3 + i * 7 % 11}" for i in range(36))
CHARTS = {
    "column": chart_of(
        'title="Revenue" unit="$M" highlight="Q3"', "Quarter,Revenue;Q1,43.6;Q2,46.0;Q3,48.2;Q4,41"
    ),
    "clustered": chart_of('unit="$M"', REGIONS),
    "stacked": chart_of('stack="true" title="Revenue by region"', REGIONS),
    "percent": chart_of(
        'type="bar" stack="100%"',
        "Age,Agree,Neutral,Disagree;18–34,62%,25%,13%;35–54,48%,30%,22%;55+,31%,33%,36%",
    ),
    "bar": chart_of(
        'type="bar" highlight="Customer support and success"',
        "Team,Change;Research and development,+12%;Customer support and success,+8%;"
        "Sales,+3%;Marketing,-4%;General and administrative,-9%",
    ),
    "stacked bar": chart_of('type="bar" stack="true"', REGIONS),
    "negative": chart_of(
        'title="Free cash flow"', "Year,Cash;2021,($120);2022,($45);2023,;2024,$80;2025,$210"
    ),
    "chinese": chart_of(
        'title="各地区营业收入" unit="亿元"',
        "地区,2024年,2025年;粤港澳大湾区,128,156;长三角一体化示范区,142,150;京津冀,96,104;成渝双城经济圈,58,81",
    ),
    "line": chart_of(
        'type="line" title="Net retention"',
        "Month,Retention;Jan,104%;Feb,106%;Mar,105%;Apr,;May,111%;Jun,114%",
    ),
    "lines": chart_of(
        'type="line" highlight="Ours"',
        "Year,Ours,Rival A,Rival B;2021,12,30,22;2022,19,31,25;2023,28,29,27;2024,41,28,27",
    ),
    "many lines": chart_of('type="line" title="Active users" unit="thousands"', "Month,Users;" + MONTHS),
    "many columns": chart_of("", "Month,Users;" + MONTHS),
    "area": chart_of('type="area" stack="true"', REGIONS),
    "combo": chart_of(
        'type="combo"', "Year,Revenue,Margin;2022,$310,18.2%;2023,$365,21.0%;2024,$420,19.6%;2025,$505,24.4%"
    ),
    "combo with axes": chart_of(
        'type="combo" labels="none"',
        "Year,Revenue,Margin;2022,$310,18.2%;2023,$365,21.0%;2024,$420,19.6%;2025,$505,24.4%",
    ),
    "waterfall": chart_of(
        'type="waterfall" title="Operating profit" unit="$M"',
        "Step,Profit;FY24,120;Price,34;Volume,18;Input costs,-41;Currency,-9;FY25,=",
    ),
    "pie": chart_of('type="pie" title="Sales by channel"', SHARES),
    "doughnut": chart_of('type="doughnut"', SHARES),
    "radar": chart_of(
        'type="radar"', "Skill,Ours,Rival;Speed,9,6;Quality,8,7;Price,6,8;Support,9,4;Reach,5,9"
    ),
    "waterfall through zero": chart_of(
        'type="waterfall"', "Step,Cash;Opening,40;Capex,-75;Tax,-10;Half year,=;Sales,90;Closing,="
    ),
    "scatter": chart_of(
        'type="scatter" highlight="Delta"',
        "Model,Cost,Accuracy;Alpha,$1.2,71%;Beta,$3.5,78%;Gamma,$6.0,81%;Delta,$2.1,84%;Omega,$9.4,86%",
    ),
    "curves": chart_of(
        'type="scatter" lines="Search,Media"',
        ",Minute,Search,Media;,1,41%,18%;,2,66%,33%;,6,91%,66%;,10,92%,77%",
    ),
    "bubble": chart_of(
        'type="bubble"',
        "Market,Share,Growth,Sales;China,12%,18%,420;India,6%,26%,130;Europe,28%,3%,610;Brazil,17%,11%,90",
    ),
}
TABLES = {
    "financial": """<d:table highlight="EMEA" total="true">
        | Region | Sales | Growth | Comment |
        |---|--:|--:|---|
        | Americas | 2,410 | 14.2% | Led by **enterprise** renewals |
        | EMEA | 1,200 | (3.0%) | Two large deals slipped into the next quarter |
        | APAC | 800 | 9.1% | |
        | Total | 4,410 | 8.4% | |</d:table>""",
    "merged": """<d:table>
        | 地区 | 2024 | >> | 2025 | >> |
        | ^^ | 上半年 | 下半年 | 上半年 | 下半年 |
        | 华东 | 120 | 135 | 150 | 171 |
        | ^^ | 12 | 13 | 15 | 17 |
        | 华南 | 98 | 102 | 合并 | >> |</d:table>""",
    "arabic": "<d:table>المنطقة,المبيعات,النمو\nالرياض,1200,14%\nجدة,800,9%</d:table>",
}
FORMULAS = {
    "quadratic": r"x = \frac{-b \pm \sqrt{b^2-4ac}}{2a}",
    "attention": r"\mathrm{Attention}(Q,K,V) = \mathrm{softmax}\left(\frac{QK^T}{\sqrt{d_k}}\right)V",
    "sum": r"\hat{\sigma}^2 = \frac{1}{n}\sum_{i=1}^{n}(x_i-\bar{x})^2 + \int_0^\infty e^{-t}\,dt",
    "matrix": r"\begin{pmatrix}a&amp;b\\c&amp;d\end{pmatrix}^{-1} \vec{v} = \binom{n}{k} \sqrt[3]{y}",
    "cases": r"f'(x) = \begin{cases}1 &amp; x \ge 0\\ \alpha x &amp; \text{otherwise}\end{cases}",
    "aligned": r"\begin{aligned}L &amp;= \lim_{n\to\infty} \prod_{k} p_k \\ "
    r"&amp;= \underbrace{a+b}_{\mathbb{R}} \log \mathbf{W}\end{aligned}",
}


def page_of(*markup, theme="meridian", boxes=(BOX,)):
    """A page with each exhibit in its box."""
    svg = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:d="urn:deckwright" viewBox="0 0 1280 720">'
    colors = theme_for(theme, CANVAS)
    document = PageDocument(f"{svg}{''.join(markup)}</svg>".encode(), PageSetting(Path(), Path(), colors))
    style = PageStyle(document, {}, colors, unit=1.0, portrait=False, rtl=False)
    pen = Pen(style, colors.color("background"), axis=0)
    nodes = []
    for block, box in zip(built(CheckedPage(document, colors).top_level, style), boxes, strict=False):
        size = {"table": 18, "formula": 28}.get(block.source.name)
        nodes += block.draw_at_size(pen, box, size) if size else block.draw(pen, box)
    page = document.page(nodes)
    page.background = colors.color("background")
    return page


def exhibit_of(markup, box=BOX):
    page = page_of(markup, boxes=[box])
    assert page.findings == []
    return page.nodes[0].exhibit


def deck_of(*pages, theme="meridian"):
    return write_deck([Slide(page) for page in pages], theme_for(theme, CANVAS), "Exhibits")


def part_of(package, name):
    return zipfile.ZipFile(io.BytesIO(package)).read(name)


def select(package, name, path):
    return etree.fromstring(part_of(package, name)).xpath(path, namespaces=NAMESPACES)
