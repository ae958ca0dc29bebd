"""site.yaml: the title, the logo, the author's style sheet and redirects."""

import base64
import hashlib
import html
import random
import re
from io import BytesIO

import pytest
from PIL import Image
from support import load, small_project

from site_builder.problems import Problems
from site_builder.render import plan_site, report_redirects

SITE = "rules_data/site.yaml"
PAGES = {"content/g/about.md": "# About\n", "content/g/supply.md": "# Supply\n"}


def loaded(root, settings, files=None):
    site, problems = load(small_project(root, {SITE: settings, **PAGES, **(files or {})}))
    if site:
        more = Problems()
        report_redirects(site, more)
        problems += map(str, more.in_order())
    return site, problems


def asset(plan, name):
    (made,) = (make() for path, make in plan.items() if re.fullmatch(rf"assets/\w+/{name}", path))
    return made


@pytest.mark.parametrize("title", ["", '""', '"  "'])
def test_an_empty_title_is_an_error(tmp_path, title):
    site, (problem,) = loaded(tmp_path, f"tagline: Ours\ntitle: {title}\n")
    assert site is None and problem.startswith(f"{SITE}:2: 'title': this is empty.")


@pytest.mark.downloads
def test_a_heavy_logo_is_scaled_for_pages_sheets_and_icons(tmp_path):
    logo = BytesIO()
    Image.frombytes("RGB", (700, 700), random.Random(1).randbytes(700 * 700 * 3)).save(logo, "PNG")
    site, problems = loaded(tmp_path, "logo: logo.png", {"logo.png": logo.getvalue()})
    assert problems == [] and logo.tell() > 1_400_000
    sizes = [Image.open(BytesIO(data)).size for _, data in (site.settings.logo, site.settings.large_logo)]
    assert sizes == [(125, 125), (512, 512)]
    assert len(asset(plan_site(site), r"logo\.\w+")) < 15_000


@pytest.mark.parametrize(("data", "fault"), [(b"", "is empty"), (b"\x89PNG\r\n\x1a\n\0\0", "is cut off")])
def test_a_logo_that_cannot_be_shown_is_a_warning(tmp_path, data, fault):
    site, (problem,) = loaded(tmp_path, "title: Club\nlogo: logo.png", {"logo.png": data})
    assert problem.startswith(f"{SITE}:2: warning: the image 'logo.png' {fault}")
    assert site.settings.logo is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "url",
    ['url("../fonts/My Hand.woff2")', "URL( ../fonts/My%20Hand.woff2?v=2 )", "url('/fonts/My Hand.woff2')"],
)
@pytest.mark.downloads
def test_the_authors_css_loads_their_font(tmp_path, url, encoding):
    css = f'/* url(old.woff2) */\r\n@media screen {{ @font-face {{ font-family: "Æ"; src: {url} }} }}'
    files = {"look/own.css": css.encode(encoding), "fonts/My Hand.woff2": b"wOF2"}
    site, problems = loaded(tmp_path, "css: look/own.css", files)
    plan = plan_site(site)
    built = asset(plan, "author.css").decode()
    assert problems == [] and '"Æ"' in built
    assert asset(plan, re.search(r'src: url\("?([^")]+)', built, re.IGNORECASE)[1]) == b"wOF2"


@pytest.mark.parametrize(
    ("rule", "warning"),
    [
        ("a { background: url(absent.png) }", "'absent.png' does not exist."),
        ("a { background: url(../outside.png) }", "is outside the project."),
        ("a { background: url(empty.png) }", "is empty"),
        ("a { background: url(https://example.org/a.png) }", "pages ask nothing of other hosts"),
        ('@import url("https://example.org/fonts.css");', "@import loads nothing here."),
    ],
)
def test_what_the_authors_css_cannot_load_is_a_warning_at_its_line(tmp_path, rule, warning):
    css = f'b {{ background: url("data:image/gif;base64,R0//"); fill: url(#own) }}\n{rule}\n'
    site, (problem,) = loaded(tmp_path, "css: own.css", {"own.css": css, "empty.png": b""})
    assert problem.startswith("own.css:2: warning: ") and warning in problem
    assert site.settings.css.decode() == css


def targets(site, **options):
    """Where each redirect's page leads."""
    return {
        path.removesuffix("index.html"): html.unescape(found[1])
        for path, make in plan_site(site, **options).items()
        if path.endswith("index.html") and (found := re.search('id="target" href="([^"]*)', make().decode()))
    }


@pytest.mark.downloads
def test_redirects_take_the_pages_within_along_and_may_lead_to_each_other(tmp_path):
    settings = """
        url: https://example.org/rules
        redirects:
          first: old
          /old/: https://example.org/rules/g/index.html
          g/rules/depots: "g/rules/supply/#8.10"
          old/rules/about: g/rules/supply
          g/dropped: /
    """
    site, problems = loaded(tmp_path, settings)
    found = targets(site)
    assert problems == []
    assert found["old/"] == found["first/"] == "../g/"
    assert found["first/glossary/"] == "../../g/glossary/"
    assert found["first/rules/depots/"] == "../../../g/rules/supply/#8.10"
    assert found["first/rules/about/"] == "../../../g/rules/supply/"
    assert [url for url in found if url.startswith("g/dropped/")] == ["g/dropped/"]
    assert targets(site, portable=True)["g/rules/depots/"] == "../../../g/rules/supply/index.html#8.10"


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["old: g/rules/suply"], "leads to no page of the site. Did you mean 'g/rules/supply/'?"),
        (["a: b", "b: a"], "leads to no page of the site."),
        (["g/rules/about: g"], "'g/rules/about/' is still a page"),
        (["old: g", "old/: g/glossary"], "'old/' is redirected twice."),
        (["../outside: g"], "'../outside' is not the address of a page"),
        (["g/sheets/all-a4.pdf: g"], "is not the address of a page"),
        (["old: https://example.com/"], "is not the address of a page"),
        (["old:"], "write the page that 'old' now leads to"),
    ],
)
def test_a_wrong_redirect_is_an_error_at_its_line(tmp_path, lines, message):
    _, problems = loaded(tmp_path, "redirects:\n" + "".join(f"  {line}\n" for line in lines))
    assert problems[-1].startswith(f"{SITE}:{len(lines) + 1}: ") and message in problems[-1]


@pytest.mark.downloads
def test_the_404_page_keeps_the_title_as_text_and_allows_only_its_own_code(tmp_path):
    site, _ = loaded(tmp_path, "title: <b>Club\nurl: https://example.org/rules\n")
    page = plan_site(site)["404.html"]().decode()
    assert "<b>" not in page and '<a id="home" href="/rules/">' in page
    policy = html.unescape(re.search('Security-Policy" content="([^"]*)', page)[1])
    assert policy.startswith("default-src 'none'") and "unsafe" not in policy
    for kind in ("style", "script"):
        (code,) = re.findall(f"<{kind}>(.*?)</{kind}>", page, re.DOTALL)
        assert (
            f"{kind}-src 'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"
            in policy
        )
