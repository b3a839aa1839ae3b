"""Telling from its first bytes what a file is."""

import re
from enum import StrEnum

from tilehall.pictures.picture import DamagedPicture, NotAPicture


class Format(StrEnum):
    JPEG = "JPEG"
    PNG = "PNG"
    WEBP = "WebP"
    GIF = "GIF"
    TIFF = "TIFF"
    BMP = "BMP"
    AVIF = "AVIF"
    HEIC = "HEIC"


_SIGNATURES = {
    b"\xff\xd8\xff": Format.JPEG,
    b"\x89PNG": Format.PNG,
    b"GIF87a": Format.GIF,
    b"GIF89a": Format.GIF,
    b"II*\0": Format.TIFF,
    b"MM\0*": Format.TIFF,
    b"II+\0": Format.TIFF,
    b"MM\0+": Format.TIFF,
}
_AVIF_BRANDS = {b"avif", b"avis"}
_HEIC_BRANDS = {b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"hevm", b"hevs", b"mif1", b"msf1"}
_OTHERS = {
    rb"%PDF": "a PDF document",
    rb"%!PS|\xc5\xd0\xd3\xc6": "a PostScript document",
    rb"PK(\x03\x04|\x05\x06)": "a ZIP archive",
    rb"8BPS": "a Photoshop document",
    rb"\xff\x0a|\0\0\0\x0cJXL ": "a JPEG XL picture",
    rb"\xff\x4f\xff\x51|\0\0\0\x0cjP  ": "a JPEG 2000 picture",
    rb"....ftypcrx |FUJIFILMCCD-RAW|IIRO|IIU\0": "a camera's raw file",
    rb"....ftypM4A |RIFF....WAVE|ID3[\x02-\x04]|fLaC": "a sound recording",
    rb"....(ftyp|moov\0)|RIFF....AVI |\x1a\x45\xdf\xa3|\0\0\x01\xba": "a video",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html)": "a web page",
    rb"(\xef\xbb\xbf)?\s*(<[?!].*)?<svg": "an SVG drawing",
    rb"\xff\xfe|\xfe\xff|[^\x00-\x08\x0e-\x1f\xf8-\xff]+\Z": "text",
}


def identify(data: bytes) -> Format:
    """The format that the file starts in. One cut inside its signature still counts, to be called damaged."""
    head = data[:2048]
    for signature, found in _SIGNATURES.items():
        if len(head) >= 2 and signature.startswith(head[: len(signature)]):
            return found
    if head.startswith(b"RIFF") and b"WEBP".startswith(head[8:12]):
        return Format.WEBP
    # Text can start with "BM" too, but does not go on with a small header size.
    if head.startswith(b"BM") and not any(head[15:18]):
        return Format.BMP
    if head[4:8] == b"ftyp":
        end = int.from_bytes(head[:4])
        brands = {head[at : at + 4] for at in range(8, max(12, min(end, len(head))), 4)}
        if brands & _AVIF_BRANDS:
            return Format.AVIF
        if brands & _HEIC_BRANDS:
            return Format.HEIC
        if len(head) < 12:
            raise damaged("HEIC or AVIF")
    raise _not_a_picture(head)


def damaged(name: str) -> DamagedPicture:
    return DamagedPicture(f"the {name} file is cut short or damaged")


def unsupported(name: str) -> NotAPicture:
    return NotAPicture(f"the file is an unsupported kind of {name}; save it as an ordinary JPEG or PNG")


def _not_a_picture(head: bytes) -> NotAPicture:
    *most, last = Format
    advice = f"use a {', '.join(most)} or {last} picture"
    if not head:
        return NotAPicture(f"the file is empty; {advice}")
    for pattern, kind in _OTHERS.items():
        if re.match(pattern, head, re.DOTALL):
            return NotAPicture(f"the file looks like {kind}; {advice}")
    return NotAPicture(f"the file is not a picture in a known format; {advice}")
