"""A picture file's bytes as an upright bitmap of a type that every viewer shows, with nothing but the picture."""

import io
import struct
import warnings

from deckwright.findings import Failure, Finding
from deckwright.page.svg import limits
from deckwright.page.svg.picture_details import PNG, bare_jpeg, bare_png
from deckwright.scene.nodes import Bitmap

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF", "ICO")
_DETAILS = frozenset({"exif", "xmp", "photoshop"})


def bitmap_from(data: bytes) -> Bitmap:
    """Raises Failure: picture.unreadable, or svg.limit for a huge picture."""
    check_file_size(len(data))
    try:
        plain = bare_png(data) if data.startswith(PNG) else bare_jpeg(data)
    except struct.error:
        plain = None
    if not plain:
        return _converted(data)
    _check_pixels(plain.width, plain.height)
    return plain


def check_file_size(size: int) -> None:
    if size > limits.PICTURE_BYTES:
        raise Failure(Finding.of("svg.limit/picture-size", megabytes=limits.PICTURE_BYTES // limits.MEGABYTE))


def _too_many_pixels() -> Failure:
    return Failure(Finding.of("svg.limit/picture-pixels", millions=limits.PICTURE_PIXELS // 10**6))


def _check_pixels(width: int, height: int) -> None:
    if width * height > limits.PICTURE_PIXELS:
        raise _too_many_pixels()
    if not width * height:
        raise Failure(Finding.of("picture.unreadable/empty"))


def _converted(data: bytes) -> Bitmap:
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=_FORMATS) as opened,
        ):
            _check_pixels(*opened.size)
            opened.load()
            if opened.format == "GIF":
                return Bitmap(data, "image/gif", *opened.size)
            had_details = bool(opened.getexif() or _DETAILS & opened.info.keys())
            image = ImageOps.exif_transpose(opened)
            profile = None if image.mode == "CMYK" else image.info.get("icc_profile")
            if image.mode.startswith("I;16"):
                image = image.convert("I").point(lambda level: level / 256)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
            # A photograph would grow tenfold as PNG.
            lossy = opened.format in ("JPEG", "MPO", "AVIF") or data[12:16] == b"VP8 "
            kind = "jpeg" if lossy and image.mode == "RGB" else "png"
            saved = io.BytesIO()
            image.info.clear()
            image.save(saved, kind, quality=92, compress_level=3, icc_profile=profile)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except UnidentifiedImageError:
        raise Failure(Finding.of("picture.unreadable/unknown-type")) from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, IndexError, struct.error) as error:
        raise Failure(Finding.of("picture.unreadable/cut-off", reason=str(error))) from None
    return Bitmap(saved.getvalue(), f"image/{kind}", *image.size, had_details)
