"""Connection sites, against the cxnLst of presetShapeDefinitions.xml worked out for a 200 x 100 box."""

import pytest

from deckwright.powerpoint.structure.presets import sites
from deckwright.scene.geometry import Box, Preset, polyline
from deckwright.scene.nodes import Shape

BOX = Box(0, 0, 200, 100)


@pytest.mark.parametrize(
    ("name", "adjust", "expected"),
    [
        ("triangle", 25_000, [(50, 0), (25, 50), (0, 100), (50, 100), (200, 100), (125, 50)]),
        ("chevron", 40_000, [(80, 0), (40, 50), (80, 100), (200, 50)]),
        ("homePlate", 40_000, [(80, 0), (0, 50), (160, 100), (200, 50)]),
        ("hexagon", 40_000, [(200, 50), (160, 100), (40, 100), (0, 50), (40, 0), (160, 0)]),
        ("parallelogram", 40_000, [(100, 0), (120, 0), (180, 50), (80, 100), (100, 100), (20, 50)]),
        ("parallelogram", 125_000, [(100, 20), (162.5, 0), (137.5, 50), (37.5, 100), (100, 80), (62.5, 50)]),
    ],
)
def test_sites_lie_where_the_standard_puts_them_in_its_order(name, adjust, expected):
    shape = Shape(geometry=Preset(name, BOX, polyline(BOX.corners), (("adj", adjust),)))
    assert sites(shape) == [pytest.approx(site) for site in expected]
