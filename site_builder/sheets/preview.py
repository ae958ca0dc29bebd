"""A small picture of a sheet's first page."""

import threading
from io import BytesIO

_WIDTH = 500
#: Phones store every preview, and this makes each a quarter of the size.
_COLOURS = 16
#: PDFium may be used by only one thread at a time.
PDFIUM = threading.Lock()


def preview(pdf: bytes) -> bytes:
    import pypdfium2

    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        scale = _WIDTH / page.get_width()
        bitmap = page.render(scale=scale)
        # PDFium rounds both sides up.
        image = bitmap.to_pil().convert("RGB").crop((0, 0, _WIDTH, round(page.get_height() * scale)))
        bitmap.close()
    small = BytesIO()
    image.quantize(_COLOURS).save(small, "PNG")
    return small.getvalue()
