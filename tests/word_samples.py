"""Word files with styles, lists, notes and pictures."""

from source_samples import zipped

SCHEMAS = "http://schemas.openxmlformats.org"
LINKS = f"{SCHEMAS}/officeDocument/2006/relationships"
SPACES = (
    f'xmlns:w="{SCHEMAS}/wordprocessingml/2006/main" xmlns:r="{LINKS}" xmlns:a="{SCHEMAS}/drawingml/2006/main" '
    f'xmlns:pic="{SCHEMAS}/drawingml/2006/picture" xmlns:wp="{SCHEMAS}/drawingml/2006/wordprocessingDrawing" '
    f'xmlns:mc="{SCHEMAS}/markup-compatibility/2006" xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape" '
    'xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml"'
)
BODY = "The harbour board met in March and agreed to dredge the outer basin before the autumn storms."


def word(body, picture=b"", **parts):
    """`parts` are the insides of styles, numbering and footnotes."""

    def links(*entries):
        listed = "".join(
            f'<Relationship Id="{kind}" Type="{LINKS}/{kind}" Target="{to}"/>' for kind, to in entries
        )
        return f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{listed}</Relationships>'

    return zipped(
        {
            "_rels/.rels": links(("officeDocument", "word/document.xml")),
            "word/_rels/document.xml.rels": links(
                ("image", "a.png"), *((kind, f"{kind}.xml") for kind in parts)
            ),
            "word/document.xml": f"<w:document {SPACES}><w:body>{body}</w:body></w:document>",
            "word/a.png": picture,
            **{
                f"word/{kind}.xml": f"<w:{kind} {SPACES}>{inside}</w:{kind}>"
                for kind, inside in parts.items()
            },
        }
    )


def setting(**values):
    return "".join(f'<w:{name} w:val="{value}"/>' for name, value in values.items())


def run(text, more="", **values):
    return f'<w:r><w:rPr>{setting(**values)}{more}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def para(content, more="", **values):
    runs = content if content.startswith("<") else run(content)
    return f"<w:p><w:pPr>{setting(**values)}{more}</w:pPr>{runs}</w:p>"


def style(key, name, inside=""):
    return f'<w:style w:type="paragraph" w:styleId="{key}">{setting(name=name)}{inside}</w:style>'
