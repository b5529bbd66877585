"""Bytes as an address, for SVG that has to stand alone."""

import base64


def data_uri(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
