"""Reads a PDF with PDFium, as a viewer would. Points are complex numbers, in millimetres with y down."""

import ctypes

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw

MM = 72 / 25.4


def pages_of(pdf: bytes) -> list[pdfium.PdfPage]:
    return list(pdfium.PdfDocument(pdf))


def size_of(page):
    return complex(*page.get_size()) / MM


def text_of(*pages):
    return " ".join(word for page in pages for word in page.get_textpage().get_text_range().split())


def rgb_of(page: pdfium.PdfPage, dots_per_mm: float) -> np.ndarray:
    return np.asarray(page.render(scale=dots_per_mm / MM).to_pil().convert("RGB"))


def ink_of(page: pdfium.PdfPage) -> float:
    """The page's mean darkness over red, green and blue: 0 for white paper and 1 for solid black."""
    return 1 - float(rgb_of(page, 4).mean()) / 255


def letters_of(page):
    """Each letter that is not a space, with its top left and bottom right."""
    text, height = page.get_textpage(), page.get_height()
    for index in range(text.count_chars()):
        if (letter := chr(raw.FPDFText_GetUnicode(text, index))).strip():
            left, bottom, right, top = text.get_charbox(index)
            yield letter, complex(left, height - top) / MM, complex(right, height - bottom) / MM


def strokes_of(page):
    """The points of each stroke that is drawn on the page itself, and not in a form."""
    x, y, strokes = ctypes.c_float(), ctypes.c_float(), []
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        for index in range(raw.FPDFPath_CountSegments(path)):
            segment = raw.FPDFPath_GetPathSegment(path, index)
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            across, up = path.get_matrix().on_point(x.value, y.value)
            if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
                strokes.append([])
            strokes[-1].append(complex(across, page.get_height() - up) / MM)
    return strokes


def lines_of(page):
    return [stroke for stroke in strokes_of(page) if len(stroke) == 2]


def circles_of(page, diameter):
    """The centres of the circles of that size. A circle is a start and four curves."""
    rounds = [stroke for stroke in strokes_of(page) if len(stroke) == 13]
    return [(it[0] + it[6]) / 2 for it in rounds if abs(abs(it[0] - it[6]) - diameter) < 0.01]


def objects_of(page, kind, depth=4):
    """`kind` is "form", "image" or "text"."""
    return list(page.get_objects([getattr(raw, f"FPDF_PAGEOBJ_{kind.upper()}")], max_depth=depth))
