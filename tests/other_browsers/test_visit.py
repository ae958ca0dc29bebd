"""A player's visit in Firefox and WebKit, with and without SharedWorker."""

import socket

import pytest
from other_browsers.browsers import answer, fill, find, open_page, tap
from searcher import FIELD
from support import serving


def check_calculators(page, url, worker):
    open_page(page, f"{url}europe-2d6/calc/combat/")
    fill(page, "value", "13")
    tap(page, "[data-field=value] [data-step='1']")
    tap(page, "[data-field=terrain] [value=forest]")
    tap(page, "[data-field=terrain] [value=river]")
    answer(page, worker)
    tap(page, "[data-key='5']")
    combat = answer(page, worker)
    assert (combat["column"], combat["shift"], combat["result"]) == (4, -2, "1")
    assert combat["ways"] == {"0": 10, "1": 23, "2": 3}

    open_page(page, f"{url}a-world-at-war/calc/route/?from=us-atlantic&to=india&amount=7")
    assert answer(page, worker)["stops"] == ["us-atlantic", "south-africa", "india"]
    find(page, "[data-field=to] [value=suez]").click()
    route = answer(page, worker)
    assert route["stops"] == ["us-atlantic", "south-africa", "suez"]
    assert route["transports"] == {"atlantic": 2, "indian": 2}

    page.back()
    assert answer(page, worker) == combat
    tap(page, "[data-field=terrain] [value=river]")
    assert answer(page, worker)["shift"] == -1


def check_search(page, url):
    open_page(page, f"{url}a-world-at-war/")
    tap(page, "[data-search]")
    find(page, FIELD).send_keys("india oil")
    find(page, "[data-results='india oil'][data-state=ready] a").click()
    assert find(page, ".cell:target").is_displayed()
    assert page.current_url == f"{url}a-world-at-war/mapboard-boxes/india/#oil"


def test_calculators_follow_their_forms_from_page_to_page(site, page, worker):
    with serving(site) as server:
        check_calculators(page, server.url, worker)


def test_a_search_leads_to_the_cell(site, page):
    with serving(site) as server:
        check_search(page, server.url)


def test_pages_search_and_calculators_work_once_the_host_is_gone(site, page, worker):
    with serving(site) as server:
        open_page(page, server.url)
        find(page, "html[data-offline=ready]")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(server.server_address)

    # First, since a page that finds the shared worker slow to start rightly takes a worker of its own.
    check_calculators(page, server.url, worker)
    open_page(page, f"{server.url}a-world-at-war/mapboard-boxes/")
    assert "Mapboard" in find(page, "h1").text
    check_search(page, server.url)
