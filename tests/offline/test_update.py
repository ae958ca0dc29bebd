"""Updates: whole, small, offered, and never mixed with the version before."""

import json

import pytest
from offline_support import (
    ABOUT,
    NOTICE,
    SAVE_DATA,
    build_edition,
    deploy,
    end_worker,
    eventually,
    fetch_text,
    fetched,
    hosting,
    listed,
    phone,
    stored_hashes,
    take_update,
    visit,
)
from playwright.sync_api import expect
from support import files_in, launch_with_back_forward_cache, write_files

from site_builder.runtime import bundle_classic_script


@pytest.fixture
def host(page, alpha, bravo):
    """The phone has stored alpha, and the host has moved on to bravo."""
    with hosting(alpha) as host:
        visit(page, host.url + ABOUT)
        deploy(host, bravo)
        yield host


def new_in(after, before):
    known = set(listed(before).values())
    return sorted(
        ["offline/files.json", *(path for path, hash in listed(after).items() if hash not in known)]
    )


def test_an_update_fetches_what_changed_and_waits_for_a_tap(page, host, alpha, bravo):
    page.reload()
    page.evaluate("globalThis.untouched = true")
    expect(page.locator(NOTICE)).to_contain_text("A new version is ready")
    assert fetched(host) == new_in(bravo, alpha)
    assert len(fetched(host)) <= 4
    assert page.evaluate("untouched")
    expect(page.locator("main")).to_contain_text("alpha")
    take_update(page)
    expect(page.locator("main")).to_contain_text("bravo")
    eventually(page, lambda: stored_hashes(page) == set(listed(bravo).values()))


def test_a_tap_on_update_is_not_lost_when_the_worker_is_being_replaced(page, host, bravo, tmp_path):
    page.reload()
    expect(page.locator(NOTICE)).to_contain_text("A new version is ready")
    page.evaluate("navigator.serviceWorker.controller.postMessage = () => {}")
    page.get_by_role("button", name="Update", exact=True).click()
    files = files_in(bravo)
    deploy(host, write_files(tmp_path, files | {"sw.js": files["sw.js"] + b"// Newer"}))
    with page.expect_navigation():
        page.evaluate("navigator.serviceWorker.getRegistration().then((found) => void found.update())")
    expect(page.locator("main")).to_contain_text("bravo")


def test_files_that_only_moved_are_not_fetched_again(page, host, alpha, restyled):
    deploy(host, restyled)
    page.reload()
    take_update(page)
    expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
    moved = [path for path in listed(restyled) if path.endswith("/site.js")]
    assert moved and moved[0] not in listed(alpha)
    assert fetched(host) == new_in(restyled, alpha)


def test_an_update_that_was_put_off_comes_when_the_site_is_next_opened(page, host):
    page.reload()
    page.get_by_role("button", name="Later").click()
    page.reload()
    expect(page.get_by_role("link", name="Update ready")).to_be_visible()
    expect(page.locator(NOTICE)).to_be_hidden()
    expect(page.locator("main")).to_contain_text("alpha")
    page.goto("about:blank")
    expect(visit(page, host.url + ABOUT).locator("main")).to_contain_text("bravo")


def test_a_broken_update_leaves_the_old_version_working(page, host, alpha):
    about = f"{ABOUT}index.html"
    faults = [
        ("offline/version.json", b"<h1>Log in to the hotel's network</h1>"),
        ("offline/files.json", (alpha / "offline/files.json").read_bytes()),
        (about, 404),
        (about, "cut"),
        (about, (alpha / about).read_bytes()),
    ]
    # Each fault's message differs from the last, so none is taken for an earlier one's.
    for path, fault in faults:
        host.faults = {path: fault}
        visit(page, f"{host.url}offline/")
        expect(page.locator("[data-detail]")).to_contain_text("cannot be reached" if fault == "cut" else path)
        page.goto("about:blank")
        expect(visit(page, host.url + ABOUT).locator("main")).to_contain_text("alpha")
        assert set(listed(alpha).values()) <= stored_hashes(page)
    host.faults.clear()
    page.reload()
    take_update(page)
    expect(page.locator("main")).to_contain_text("bravo")


def test_a_stale_http_cache_does_not_hold_an_update_back(page, alpha, bravo):
    with hosting(alpha, caching="max-age=600") as host:
        visit(page, host.url + ABOUT)
        deploy(host, bravo)
        page.reload()
        take_update(page)
    expect(page.locator("main")).to_contain_text("bravo")


def test_an_update_that_the_host_took_back_is_no_longer_offered(page, host, alpha):
    page.reload()
    expect(page.locator(NOTICE)).to_contain_text("A new version is ready")
    deploy(host, alpha)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(NOTICE)).to_be_hidden()


def test_another_tab_keeps_its_own_version_until_it_is_reloaded(page, host, alpha, bravo):
    take_update(visit(page.context.new_page(), host.url))
    expect(page.locator(NOTICE)).to_contain_text("This page is out of date")
    end_worker(page)
    assert "alpha" in fetch_text(page, host.url + ABOUT)
    page.get_by_role("button", name="Reload").click()
    expect(page.locator("main")).to_contain_text("bravo")
    eventually(page, lambda: stored_hashes(page) == set(listed(bravo).values()))


def test_a_first_page_older_than_the_store_is_told_and_gets_none_of_it(page, alpha, bravo):
    with hosting(alpha, caching="max-age=600") as host:
        page.goto(f"{host.url}offline/files.json")
        fetch_text(page, host.url + ABOUT)
        deploy(host, bravo)
        visit(page, host.url + ABOUT)
        expect(page.locator("main")).to_contain_text("alpha")
        expect(page.locator(NOTICE)).to_contain_text("This page is out of date")
        assert fetch_text(page, host.url + ABOUT) is None


def test_a_page_from_the_back_forward_cache_is_told_that_its_version_is_gone(playwright, alpha, restyled):
    with (
        hosting(alpha, caching="no-cache") as host,
        launch_with_back_forward_cache(playwright) as browser,
        phone(browser) as page,
    ):
        visit(page, host.url)
        visit(page, host.url + ABOUT)
        page.evaluate("addEventListener('pageshow', () => document.title = 'restored')")
        deploy(host, restyled)
        take_update(visit(page, f"{host.url}g/"))
        eventually(page, lambda: stored_hashes(page) == set(listed(restyled).values()))
        # Playwright cannot follow a page that comes back, so it is asked directly.
        session = page.context.new_cdp_session(page)

        def ask(code):
            return session.send("Runtime.evaluate", {"expression": code, "awaitPromise": True})["result"].get(
                "value"
            )

        ask("history.back()")
        eventually(page, lambda: ask("document.title") == "restored")
        eventually(
            page, lambda: "out of date" in (ask(f"document.querySelector('{NOTICE}')?.innerText") or "")
        )
        assert ask("fetch('./').then(() => 'answered', () => 'refused')") == "refused"


def test_each_tab_calculates_with_its_own_data_and_python_is_not_fetched_again(page, with_python, tmp_path):
    def result(tab):
        return json.loads(tab.wait_for_selector("[data-state=ready]").get_attribute("data-values"))["result"]

    before, after = with_python, build_edition(tmp_path, loss=3)
    with hosting(before) as host:
        visit(page, f"{host.url}g/calc/fire/?value=5&roll=6")
        deploy(host, after)
        other = visit(page.context.new_page(), page.url)
        take_update(other)
        assert not any(path.startswith(("runtime/", "assets/")) for path in fetched(host))
    assert result(other) == "3"
    page.locator("[data-field=value] input").fill("6")
    assert result(page) == "2"


def test_save_data_looks_for_an_update_only_when_asked(page, host, bravo):
    page.add_init_script(SAVE_DATA)
    end_worker(page)
    host.requests.clear()
    visit(page, f"{host.url}offline/")
    expect(page.locator("[data-detail]")).to_contain_text("only when you ask")
    assert not any(path.endswith(".json") for path in host.requests)
    page.get_by_role("button", name="Check for an update").click()
    take_update(page)
    version = json.loads((bravo / "offline/version.json").read_bytes())["version"]
    expect(page.locator("[data-version]")).to_have_text(version)


def test_a_large_site_that_was_just_checked_still_finds_an_update(page, alpha, bravo, tmp_path):
    # To this worker, the small site is a large one.
    limits = {"offline/worker/limits.js": b"export const MANY_FILES = 10;"}
    worker = {"sw.js": bundle_classic_script("offline/worker/main.js", limits)}
    before, after = (
        write_files(tmp_path / each.parent.name, files_in(each) | worker) for each in (alpha, bravo)
    )
    with hosting(before) as host:
        visit(page, host.url)
        expect(visit(page, f"{host.url}offline/").locator("[data-detail]")).to_contain_text("the latest")
        deploy(host, after)
        take_update(visit(page, host.url + ABOUT))
    expect(page.locator("main")).to_contain_text("bravo")
