"""A picture file's bytes as an upright bitmap of a type that every viewer shows."""

import io
import struct
import warnings

from deckwright.findings import Failure, Finding
from deckwright.page.svg import limits
from deckwright.scene.nodes import Bitmap

_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG = b"\xff\xd8\xff"
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF", "ICO")
_ORIENTATION = 0x0112
_BASELINE_OR_PROGRESSIVE = (0xC0, 0xC1, 0xC2)
_START_OF_SCAN, _EXIF = 0xDA, 0xE1


def bitmap_from(data: bytes) -> Bitmap:
    """Raises Failure: picture.unreadable, or svg.limit for a huge picture."""
    check_file_size(len(data))
    try:
        plain = _plain_png(data) if data.startswith(_PNG) else _plain_jpeg(data)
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


def _plain_png(data: bytes) -> Bitmap | None:
    """A whole PNG that needs no turning, judged by its chunks alone."""
    first, width, height = struct.unpack_from(">4sII", data, 12)
    position, kinds = len(_PNG), set()
    while b"IEND" not in kinds:
        size, kind = struct.unpack_from(">I4s", data, position)
        if not kind.isalpha() or (kind == b"eXIf" and _is_turned(data[position + 8 : position + 8 + size])):
            return None
        kinds.add(kind)
        position += size + 12
    return Bitmap(data, "image/png", width, height) if first == b"IHDR" and b"IDAT" in kinds else None


def _plain_jpeg(data: bytes) -> Bitmap | None:
    """A whole grey or colour JPEG that needs no turning, judged by its markers alone."""
    position, found = 2, None
    while data.startswith(_JPEG):
        lead, marker, size = struct.unpack_from(">BBH", data, position)
        body = data[position + 4 : position + 2 + size]
        if lead != 0xFF or (marker == _EXIF and body.startswith(b"Exif") and _is_turned(body[6:])):
            break
        if marker in _BASELINE_OR_PROGRESSIVE:
            height, width, channels = struct.unpack_from(">HHB", body, 1)
            found = Bitmap(data, "image/jpeg", width, height) if channels in (1, 3) else None
        if marker == _START_OF_SCAN:
            # Scan data never holds the end marker, so a file without one is cut off.
            return found if data.rfind(b"\xff\xd9") > position else None
        position += 2 + size
    return None


def _is_turned(exif: bytes) -> bool:
    order = "<" if exif.startswith(b"II") else ">"
    (directory,) = struct.unpack_from(order + "I", exif, 4)
    (count,) = struct.unpack_from(order + "H", exif, directory)
    entries = (struct.unpack_from(order + "H6xH", exif, directory + 2 + 12 * index) for index in range(count))
    return any(tag == _ORIENTATION and value > 1 for tag, value in entries)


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
            image = ImageOps.exif_transpose(opened)
            profile = None if image.mode == "CMYK" else image.info.get("icc_profile")
            if image.mode.startswith("I;16"):
                image = image.convert("I").point(lambda level: level / 256)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
            # A photograph would grow tenfold as PNG.
            lossy = opened.format in ("JPEG", "MPO", "AVIF") or data[12:16] == b"VP8 "
            kind = "jpeg" if lossy and image.mode == "RGB" else "png"
            saved = io.BytesIO()
            image.save(saved, kind, quality=92, compress_level=3, icc_profile=profile)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except UnidentifiedImageError:
        raise Failure(Finding.of("picture.unreadable/unknown-type")) from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, struct.error) as error:
        raise Failure(Finding.of("picture.unreadable/cut-off", reason=str(error))) from None
    return Bitmap(saved.getvalue(), f"image/{kind}", *image.size)
