"""The parts of a role's brief that are made from the code."""

import re

#: A line of its own, such as `<!-- element-table -->`.
_MARK = re.compile(r"(?m)^<!-- ([a-z-]+) -->\r?$")


def completed(brief: str) -> str:
    """The brief with its marks filled in from the components' declarations. Any other comment stays."""
    if not _MARK.search(brief):
        return brief
    from deckwright.design import reference as design_reference
    from deckwright.page.components import reference

    parts = {
        "element-table": reference.element_table,
        "exhibit-names": reference.exhibit_names,
        "layouts-to-plan": reference.layouts_to_plan,
        "faces": design_reference.faces,
        "style-attributes": design_reference.style_list,
    }
    return _MARK.sub(lambda mark: parts[mark[1]]() if mark[1] in parts else mark[0], brief)
