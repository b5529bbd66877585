"""The named page sizes."""

import math
from typing import NamedTuple


class Canvas(NamedTuple):
    width: float
    height: float


FORMATS = {
    "ppt169": Canvas(1280, 720),
    "ppt43": Canvas(1024, 768),
    "wechat": Canvas(900, 383),
    "xiaohongshu": Canvas(1242, 1660),
    "moments": Canvas(1080, 1080),
    "story": Canvas(1080, 1920),
    "banner": Canvas(1920, 1080),
    "a4": Canvas(1240, 1754),
}
FORMAT_ALIASES = {"xhs": "xiaohongshu", "16:9": "ppt169", "4:3": "ppt43"}
DEFAULT_FORMAT = "ppt169"


def canvas_scale(canvas: Canvas) -> float:
    """How much larger than on a 1280 x 720 canvas type and spacing are."""
    usual = FORMATS[DEFAULT_FORMAT]
    by_area = math.sqrt(canvas.width * canvas.height / (usual.width * usual.height))
    return min(by_area, min(canvas) / 560)
