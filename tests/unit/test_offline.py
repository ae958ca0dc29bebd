"""The files that the build makes for offline use."""

import hashlib
import json
import struct
import zlib

import pytest
from support import load, small_project

from site_builder.problems import Problems
from site_builder.render import plan_site, render_site

pytestmark = pytest.mark.downloads

RED_LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 1"><path fill="red" d="M0 0h3v1H0z"/></svg>'
)


def model(root, files=None):
    site, problems = load(small_project(root, {"content/g/about.md": "# About\n\nAlpha.\n", **(files or {})}))
    assert site, problems
    return site


def built(root, files=None, **options):
    return render_site(model(root, files), Problems(), **options)


def stamp_of(page):
    return page.split(b'<meta name="stamp" content="')[1].split(b'"')[0].decode()


def icons(root, logo):
    files = logo and {"rules_data/site.yaml": "title: Club\nlogo: logo.svg\n", "logo.svg": logo}
    plan = plan_site(model(root, files))
    return {
        path: make() for path, make in plan.items() if path.startswith("icons/") and path.endswith(".png")
    }


def test_the_listing_has_each_files_hash_and_names_the_version(tmp_path):
    files = built(tmp_path)
    listing, version = files.pop("offline/files.json"), json.loads(files.pop("offline/version.json"))
    del files["sw.js"], files["404.html"]
    wanted = {path: [hashlib.sha256(content).hexdigest(), len(content)] for path, content in files.items()}
    stamps = {path: stamp_of(content) for path, content in files.items() if path.endswith(".html")}
    assert json.loads(listing) == {"format": 1, "files": wanted, "stamps": stamps}
    assert version == {"format": 1, "version": hashlib.sha256(listing).hexdigest()[:12]}


def test_two_builds_give_the_same_bytes(tmp_path):
    assert built(tmp_path / "one") == built(tmp_path / "other")


def test_a_typo_changes_one_page_and_not_the_service_worker(tmp_path):
    before = built(tmp_path / "one")
    after = built(tmp_path / "other", {"content/g/about.md": "# About\n\nAlfa.\n"})
    changed = {path for path in after if after[path] != before[path] and not path.startswith("search/")}
    assert changed == {"g/rules/about/index.html", "offline/files.json", "offline/version.json"}


def test_each_page_has_a_stamp_of_its_own_and_ends_with_it(tmp_path):
    pages = [content for path, content in built(tmp_path).items() if path.endswith("index.html")]
    assert len(set(map(stamp_of, pages))) == len(pages) > 3
    for page in pages:
        assert page.decode().split(stamp_of(page))[2].split() == ['"></template></body>', "</html>"]


@pytest.mark.parametrize(("portable", "start"), [(False, "./"), (True, "index.html")])
def test_the_manifest_keeps_the_title_as_text_and_its_icons_have_their_sizes(tmp_path, portable, start):
    files = built(tmp_path, {"rules_data/site.yaml": 'title: Æsir "<club>"\n'}, portable=portable)
    manifest = json.loads(files["manifest.webmanifest"])
    assert (manifest["name"], manifest["start_url"]) == ('Æsir "<club>"', start)
    sizes = [
        (icon["purpose"], *struct.unpack(">II", files[icon["src"]][16:24])) for icon in manifest["icons"]
    ]
    assert sizes == [("any", 192, 192), ("any", 512, 512), ("maskable", 512, 512)]


def test_icons_show_the_logo_or_else_the_mark(tmp_path):
    marks, logos = icons(tmp_path / "none", None), icons(tmp_path / "red", RED_LOGO)
    assert len(marks) == 4
    assert all(logos[path] != marks[path] for path in marks)
    assert icons(tmp_path / "broken", "<svg") == marks


def test_the_script_that_every_page_loads_stays_small(tmp_path):
    plan = plan_site(model(tmp_path))
    (script,) = (make() for path, make in plan.items() if path.endswith("/offline.js"))
    assert len(zlib.compress(script)) <= 1500
