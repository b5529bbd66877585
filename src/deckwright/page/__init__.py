"""From a page's SVG, with its components, charts, tables and formulas, to a scene."""
