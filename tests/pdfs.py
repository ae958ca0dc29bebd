"""Invented PDFs, and what the importer and its check make of them."""

from dataclasses import replace

from rulebooks import book_of, doubts, pdf

PAGE = "#set page(width: 15cm, height: 14cm, margin: 1.2cm)\n#set text(10pt)\n"
ASSAULT = """= Assault Table
#let s(t) = table.cell(fill: rgb("#f0a0a0"), t)
#table(columns: 4, [Die],[1:1],[2:1],[3:1], [1-2],s[AR],s[DR],[DR],
  [3-4],s[DR],[DR],[DE], [5-6],[DR],[DE],[DE])
A red cell also costs the attacker one step."""


def typeset(source):
    return pdf(PAGE + source)


def book_from(source):
    """From Typst, or from a PDF's bytes."""
    return book_of("book.pdf", source if isinstance(source, bytes) else typeset(source))


def all_doubts(book):
    """Those of the layout and of the tables too."""
    return doubts(replace(book, reading=replace(book.reading, doubts=book.doubts + book.reading.doubts)))


def drawn(content, page="", resources="", catalog="", objects=()):
    """A page with this content stream, in which /F is Helvetica. Further `objects` count from 5."""
    font = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>"
    bodies = [
        f"<</Type/Catalog/Pages 2 0 R{catalog}>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 400]"
        f"/Resources<<{font}{resources}>>/Contents 4 0 R{page}>>",
        stream(content),
        *objects,
    ]
    numbered = "".join(f"{number} 0 obj\n{body}\nendobj\n" for number, body in enumerate(bodies, start=1))
    return f"%PDF-1.7\n{numbered}trailer<</Root 1 0 R>>\n%%EOF".encode("cp1252")


def stream(content, entries=""):
    return f"<<{entries}/Length {len(content)}>>\nstream\n{content}\nendstream"


def line(text, y=300, x=40, size=11):
    return f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET\n"
