"""The browser's storage: shared with other sites, full, refused, cleared and reset."""

import json
import threading

import pytest
from offline_support import (
    ABOUT,
    NOTICE,
    READY,
    STATUS,
    deploy,
    end_worker,
    eventually,
    fetched,
    hosting,
    listed,
    stored_hashes,
    visit,
)
from playwright.sync_api import expect
from support import SUB_PATH, load, write_files

from site_builder.render import plan_site


def reset(page, url):
    visit(page, f"{url}offline/")
    with page.expect_navigation():
        page.get_by_role("button", name="Reset").click()
    page.wait_for_selector(READY)


def limit_storage(page, host, size):
    session = page.context.new_cdp_session(page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": size})


def test_sites_beside_and_within_each_other_leave_each_other_alone(page, alpha, bravo):
    sites = {
        SUB_PATH: (alpha, "alpha"),
        f"{SUB_PATH}annex/": (bravo, "bravo"),
        "/club/other/": (bravo, "bravo"),
    }
    with hosting(alpha) as host:
        host.folders = {path: folder for path, (folder, _) in reversed(sites.items())}
        for path in sites:
            visit(page, f"{host.origin}{path}offline/")
        for path in sites:
            reset(page, host.origin + path)
    for path, (_, word) in sites.items():
        expect(visit(page, host.origin + path + ABOUT).locator("main")).to_contain_text(word)


def test_a_reset_stores_the_hosts_version_afresh_and_keeps_pins_and_logs(page, alpha, bravo):
    kept = {f"tableside {SUB_PATH} {name} g": '{"format":1,"value":[]}' for name in ("pins", "rolls")}
    with hosting(alpha) as host:
        visit(page, host.url)
        page.evaluate("kept => Object.assign(localStorage, kept)", kept)
        deploy(host, bravo)
        reset(page, host.url)
    assert "icons/512.png" in fetched(host)
    version = json.loads((bravo / "offline/version.json").read_bytes())["version"]
    expect(page.locator("[data-version]")).to_have_text(version)
    assert kept.items() <= page.evaluate("({...localStorage})").items()


def test_an_update_under_way_writes_nothing_after_a_reset(page, alpha, bravo):
    with hosting(alpha) as host:
        visit(page, f"{host.url}offline/")
        deploy(host, bravo)
        held = host.faults[f"{ABOUT}index.html"] = threading.Event()
        # The page does not come back, so only the worker from before the reset could write.
        host.faults["offline/"] = b"<!doctype html><title>Gone</title>"
        page.get_by_role("button", name="Check for an update").click()
        expect(page.locator("[data-detail]")).to_have_text("Downloading an update…")
        with page.expect_navigation():
            page.get_by_role("button", name="Reset").click()
        host.requests.clear()
        held.set()
        eventually(page, lambda: f"{ABOUT}index.html" in fetched(host))
        # That nothing is written can be seen only by waiting.
        page.wait_for_timeout(500)
    assert page.evaluate("caches.match(location + 'stored/versions').then(Boolean)") is False
    assert not stored_hashes(page)


def test_a_reset_removes_nothing_unless_the_host_can_give_it_all_again(page, alpha):
    def refusal():
        page.get_by_role("button", name="Reset").click()
        expect(page.get_by_role("alert")).to_contain_text("nothing was removed")
        assert stored_hashes(page) == set(listed(alpha).values())
        return page.get_by_role("alert").inner_text()

    with hosting(alpha) as host:
        visit(page, f"{host.url}offline/")
        for faults in ({"": 404}, {"": 503}, {"": b"<h1>For sale</h1>"}, {"sw.js": 404}, {"512.png": 503}):
            host.faults = faults
            assert "does not have the whole site" in refusal(), faults
    assert "cannot be reached" in refusal()
    visit(page, host.url + ABOUT)


def test_full_storage_is_told_and_can_be_tried_again(page, alpha):
    with hosting(alpha) as host:
        limit_storage(page, host, 80_000)
        page.goto(host.url)
        expect(page.locator(NOTICE)).to_contain_text("storage is full")
        page.goto(host.url + ABOUT)
        expect(page.locator("main")).to_contain_text("alpha")
        expect(page.locator(NOTICE)).to_contain_text("storage is full")
        limit_storage(page, host, 100_000_000)
        page.get_by_role("button", name="Try again").click()
        page.wait_for_selector(READY)


def test_refused_storage_is_told_once(page, alpha):
    page.add_init_script(
        "navigator.serviceWorker.register = () => Promise.reject(new DOMException('', 'SecurityError'))"
    )
    with hosting(alpha) as host:
        page.goto(host.url)
        expect(page.locator(NOTICE)).to_contain_text("refuses to store")
        page.get_by_role("button", name="Later").click()
        page.goto(host.url + ABOUT)
        expect(page.locator(STATUS)).to_have_text("Not ready offline")
        expect(page.locator(NOTICE)).to_be_hidden()


@pytest.mark.parametrize(
    "clear",
    [
        "caches.delete(name)",
        "caches.open(name).then(async c => c.delete((await c.keys()).find(k => k.url.endsWith('.png'))))",
    ],
    ids=["all", "one file"],
)
def test_what_the_browser_cleared_is_told_and_stored_again(page, alpha, clear):
    with hosting(alpha) as host:
        whole = stored_hashes(visit(page, host.url))
        expect(page.locator(STATUS)).to_have_text("Ready offline")
        page.evaluate(f"name => {clear}", f"tableside {SUB_PATH}")
        host.faults[".png"] = "cut"
        page.goto(host.url + ABOUT)
        expect(page.locator("main")).to_contain_text("alpha")
        expect(page.locator(NOTICE)).to_contain_text("cleared the stored site. The download was cut off")
        expect(page.locator(READY)).to_have_count(0)
        host.faults.clear()
        page.get_by_role("button", name="Try again").click()
        page.wait_for_selector(READY)
        assert stored_hashes(page) == whole


def test_a_live_preview_clears_a_site_that_was_stored_from_the_same_address(page, alpha, bravo, tmp_path):
    site, _ = load(bravo.parent / "project")
    live = write_files(tmp_path, {path: make() for path, make in plan_site(site, live=True).items()})
    with hosting(alpha) as host:
        visit(page, host.url)
        end_worker(page)
        deploy(host, live)
        page.goto(f"{host.url}{ABOUT}#_main")
        expect(page.locator("main")).to_contain_text("bravo")
        expect(page.locator(STATUS)).to_contain_text("off in this preview")
        eventually(
            page,
            lambda: not page.evaluate("navigator.serviceWorker.getRegistrations().then(all => all.length)"),
        )
        assert page.evaluate("caches.keys()") == []
