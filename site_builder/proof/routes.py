"""Answers the requests under /_proof/."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from http import HTTPStatus
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from calculators.kit import count

from ..commands import Refusal
from ..commands.new_files import write_all
from ..importer.read.documents.document import Unreadable
from ..importer.read.documents.pdf import open_pdf
from ..load.files import IMAGE_SUFFIXES
from ..sheets.preview import PDFIUM
from .chart import try_chart
from .comparison import SHEETS_AT_ONCE, Comparison
from .doubts import DamagedDoubts, Import, imports_of, open_doubts
from .pictures import page_count, page_picture, page_sizes
from .sheets import pdf_files, stored_pdfs

_HERE = Path(__file__).parent
_FILES = {path.name: path for path in (_HERE / "static").iterdir()}
_FILES["theme.css"] = _HERE.parent / "static/css/site/theme.css"
_TEMPLATES = Environment(
    loader=FileSystemLoader(_HERE / "templates"), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)
_TEMPLATES.globals["count"] = count

Query = Mapping[str, Sequence[str]]


@dataclass
class Reply:
    #: Its suffix gives the media type.
    name: str
    content: bytes
    status: HTTPStatus = HTTPStatus.OK


def get(root: Path, path: list[str], query: Query) -> Reply | None:
    """Returns None if there is no such thing."""
    pdfs = stored_pdfs(root)
    try:
        match path:
            case []:
                return _home(root)
            case ["static", name] if name in _FILES:
                return Reply(name, _FILES[name].read_bytes())
            case ["import", game, name] if (record := Import(root, game, name)) in imports_of(root):
                return _comparison(record, _number(query, "part"))
            case ["pdf", id, page] if id in pdfs and page.removesuffix(".jpg").isdecimal():
                picture = page_picture(pdfs[id], int(page.removesuffix(".jpg")))
                return Reply("page.jpg", picture) if picture else None
            case ["chart", id] if id in pdfs:
                return _chart_form(root, id, pdfs[id], query)
            case ["chart", id, "trial"] if id in pdfs:
                return _json(asdict(try_chart(root, pdfs[id], query)))
            case ["image", *parts]:
                return _image(root, parts)
    except (DamagedDoubts, Unreadable) as error:
        return _page("fault.html", HTTPStatus.INTERNAL_SERVER_ERROR, fault=str(error))
    return None


def post(root: Path, path: list[str], query: Query, body: bytes) -> Reply | None:
    try:
        match path:
            case ["import", game, name] if (record := Import(root, game, name)) in imports_of(root):
                index, is_settled = _number(query, "doubt", 0), "settled" in query
                if not record.settle(index, body.decode(errors="replace"), settled=is_settled):
                    return refused("The doubts have changed since this page was loaded. Load it again.")
                return _json({})
            case ["pdf"]:
                with PDFIUM, open_pdf(body):
                    id, files = pdf_files("".join(query.get("name", ())), body)
                if id not in stored_pdfs(root):
                    write_all(root, files)
                return _json({"id": id})
    except (DamagedDoubts, Unreadable, Refusal, OSError) as error:
        return refused(str(error))
    return None


def _number(query: Query, name: str, least: int = 1) -> int:
    typed = "".join(query.get(name, ()))
    return max(int(typed), least) if typed.isdecimal() and len(typed) < 9 else least


def _page(template: str, status: HTTPStatus = HTTPStatus.OK, **values: object) -> Reply:
    return Reply(template, _TEMPLATES.get_template(template).render(values).encode(), status)


def _json(value: object, status: HTTPStatus = HTTPStatus.OK) -> Reply:
    return Reply("reply.json", json.dumps(value).encode(), status)


def refused(message: str) -> Reply:
    return _json({"fault": message}, HTTPStatus.CONFLICT)


def _pdf_name(path: Path) -> str:
    return path.name.partition("-")[2]


def _home(root: Path) -> Reply:
    imports = []
    for record in imports_of(root):
        try:
            imports.append((record, record.read().source, len(list(open_doubts(record)))))
        except DamagedDoubts:
            imports.append((record, record.doubts_file, 1))
    imports.sort(key=lambda each: not each[2])
    pdfs = {id: _pdf_name(path) for id, path in stored_pdfs(root).items()}
    return _page("home.html", imports=imports, pdfs=pdfs)


def _comparison(record: Import, part: int) -> Reply:
    comparison = Comparison(record)
    has_more = part * SHEETS_AT_ONCE < len(comparison.sheets)
    return _page("comparison.html", it=comparison, shown=comparison.part(part), part=part, has_more=has_more)


def _chart_form(root: Path, id: str, pdf: Path, query: Query) -> Reply:
    pages = page_count(pdf)
    page = min(_number(query, "page"), pages)
    games = sorted(path.name for path in (root / "rules_data").glob("[!._]*") if path.is_dir())
    game = "".join(query.get("game", ())) or next(iter(games), "my-game")
    size = page_sizes(pdf, [page])[page]
    return _page(
        "chart.html", id=id, name=_pdf_name(pdf), page=page, pages=pages, size=size, games=games, game=game
    )


def _image(root: Path, parts: list[str]) -> Reply | None:
    try:
        file = root.joinpath(*parts).resolve()
        is_own = file.is_relative_to(root / "content") and file.suffix.lower() in IMAGE_SUFFIXES
        return Reply(file.name, file.read_bytes()) if is_own else None
    except (OSError, ValueError):
        return None
