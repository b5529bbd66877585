"""What the writers of exhibits share."""

from deckwright.powerpoint.writing.slide import SlideWriter
from deckwright.powerpoint.writing.text import RunStyle, differences
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Group
from deckwright.scene.text import Run


def frame_xml(group: Group, kind: str, box: Box, content: str, slide: SlideWriter) -> str:
    """A graphic frame that holds a "chart" or a "table"."""
    return (
        f"<p:graphicFrame><p:nvGraphicFramePr>{slide.identity_xml(group, kind.title())}<p:cNvGraphicFramePr/>"
        f"<p:nvPr/></p:nvGraphicFramePr><p:xfrm>{slide.extent_xml(box)}</p:xfrm><a:graphic>"
        f'<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/{kind}">{content}</a:graphicData>'
        "</a:graphic></p:graphicFrame>"
    )


def properties_xml(tag: str, run: Run, slide: SlideWriter) -> str:
    """A run's properties. Weight is always stated, since parts of a chart are bold by default."""
    attributes, children = differences(slide.text.run_style(run, slide.view.a), RunStyle(bold=""))
    return f"<{tag}{attributes}>{children}</{tag}>"
