"""What the bundler makes of the scripts and styles."""

import json
import re
import subprocess

import pytest
from deno import find_deno_bin
from support import ROOT, write_files

from calculators.kit.language import Language, use_language
from site_builder.runtime import RuntimeUnavailable, bundle_assets, bundle_classic_script, bundling

pytestmark = pytest.mark.downloads

BOOT = "static/js/boot.js"
SMALL = {
    BOOT: b'import("./a/first.js").then(() => import("./b/first.js"));',
    "static/js/a/first.js": b"""import { _, ngettext } from "../common/language.js";
        console.log(`(${`a  +  ${_("Early")}`})`, ngettext("%(num)s hit", "%(num)s hits", 5));""",
    "static/js/b/first.js": b"""import { _, pgettext } from "../common/language.js";
        console.log(pgettext("time", "Late"), _("Untranslated"));""",
}
POLISH = Language(
    "pl",
    {
        "Early": ("Wcześnie",),
        "time\x04Late": ("Późno",),
        "%(num)s hit": ("%(num)s cios", "%(num)s ciosy", "%(num)s ciosów"),
        "Only Python says this": ("Nieużywane",),
    },
    (2, 0, 1, 1, 1, 2),
)


def output_of(files, folder):
    command = [find_deno_bin(), "run", "--no-config", "--allow-read", "boot.js"]
    done = subprocess.run(command, cwd=write_files(folder, files), capture_output=True, check=True)
    return done.stdout.decode().splitlines()


def test_text_in_nested_templates_is_kept_and_two_modules_may_share_a_name(tmp_path):
    assert output_of(bundle_assets(SMALL).files, tmp_path) == ["(a  +  Early) 5 hits", "Late Untranslated"]


def test_each_script_carries_only_its_own_translations(tmp_path):
    use_language(POLISH)
    try:
        files = bundle_assets(SMALL).files
    finally:
        use_language(Language())
    assert output_of(files, tmp_path) == ["(a  +  Wcześnie) 5 ciosów", "Późno Untranslated"]
    words = ("Wcześnie", "Późno", "Nieużywane")
    carried = [[word for word in words if word.encode() in content] for content in files.values()]
    assert sorted(filter(None, carried)) == [["Późno"], ["Wcześnie"]]


def test_plain_scripts_import_nothing_and_every_file_that_a_script_names_is_made():
    bundle = bundle_assets()
    assert bundle.imports["boot.js"] == []
    assert not re.search(rb"\b(import|export)[{ (]", bundle_classic_script("offline/worker/main.js"))
    scripts = b"".join(content for name, content in bundle.files.items() if name.endswith(".js")).decode()
    named = set(re.findall(r'new URL\("(?:\./)?([^"]+)",import\.meta\.url\)', scripts))
    assert "worker.js" in named and named <= bundle.files.keys()
    assert "site.css" in bundle.files and "theme.css" not in bundle.files


def test_an_unchanged_source_is_not_bundled_again(monkeypatch):
    first = bundle_assets()
    monkeypatch.setattr(bundling, "run_deno", lambda *_: pytest.fail("Deno ran again."))
    assert bundle_assets() == first


def test_a_broken_script_is_named():
    with pytest.raises(RuntimeUnavailable, match=r"static/js/boot\.js:2:"):
        bundle_assets({BOOT: b"\nlet = = 1;"})


def test_the_checks_of_the_scripts_use_the_packages_that_ship():
    checked, shipped = (
        json.loads((ROOT / path).read_bytes())["imports"]
        for path in ("deno.json", "site_builder/runtime/deno.json")
    )
    assert checked.items() <= shipped.items()
