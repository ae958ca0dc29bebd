"""tableside serve, as an author sees it."""

import socket
from ipaddress import IPv4Address

from authoring import served
from offline_support import build_edition, visit
from player import answer
from playwright.sync_api import expect
from support import edit, serving, tableside

from site_builder.commands import serve


def test_each_save_reloads_and_a_bad_one_shows_its_problems_over_the_last_good_site(tmp_path, new_phone):
    tableside("init", tmp_path, status=0)
    game, code = tmp_path / "rules_data/alder-ford/game.yaml", tmp_path / "calculators/alder-ford/march.py"
    edit(game, "title:", "titel:")
    page = new_phone()
    with served(tmp_path) as url:
        page.goto(url + "alder-ford/rules/rules")
        expect(page.locator(".live-problems")).to_contain_text("game.yaml:3: unknown key 'titel'")
        edit(game, "titel:", "title:")
        expect(page.locator("main")).to_contain_text("A unit has 4 MP")
        edit(game, "allowance: 4", "allowance: 7")
        expect(page.locator("main")).to_contain_text("A unit has 7 MP")
        edit(game, "allowance: 7", "allowance: [")
        expect(page.locator(".live-problems")).to_contain_text("not valid YAML")
        page.reload()
        expect(page.locator("main")).to_contain_text("A unit has 7 MP")
        edit(game, "allowance: [", "allowance: 6")
        expect(page.locator(".live-problems")).to_have_count(0)

        page.goto(url + "alder-ford/calc/march/")
        answer(page)
        edit(code, '"cost": cost}', '"cost": cost, "new": 1}')
        page.wait_for_selector("[data-state=ready][data-values*=new]")
        assert page.request.get(url + "alder-ford/sheets/player-aid-a4.pdf").body().startswith(b"%PDF")
        assert page.request.get(url + "rules_data/site.yaml").status == 404


def test_a_broken_project_shows_its_error_where_a_built_site_was_stored(tmp_path, new_phone):
    page, dist = new_phone(service_workers="allow"), build_edition(tmp_path)
    with serving(dist) as host:
        host.folders = {"/": dist}
        visit(page, host.origin + "/g/rules/about/")
    edit(tmp_path / "project/rules_data/g/game.yaml", "title:", "titel:")
    with served(tmp_path / "project", host.server_port):
        page.reload()
        expect(page.locator(".live-problems")).to_contain_text("unknown key 'titel'")
        assert "watchword" not in page.content()


def test_lan_prints_a_qr_code_and_says_that_offline_needs_https(monkeypatch, capsys):
    monkeypatch.setattr(serve, "_lan_addresses", lambda: [IPv4Address("192.168.1.7")])
    serve._announce(8000, lan=True)
    printed = capsys.readouterr().out
    assert all(words in printed for words in ("http://192.168.1.7:8000/", "█", "Offline use needs HTTPS"))


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert (
            f"Cannot serve on port {port}"
            in tableside("serve", "--port", port, cwd=tmp_path, status=2).stderr
        )
