"""The page, in Chromium. It is one test, since each worker that took a test would start a browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.preview.browsing import CHROMIUM, chromium
from tests.support import monster, quest, write

MARKUP = "<b id=x>Imp</b>"


def save(**changes):
    monsters = [monster(f"Rat {n}", **(changes if n == 6 else {})) for n in range(1, 10)]
    events = {
        "moon": {"text": MARKUP, "effects": [{"set": "key"}]},
        "sun": {"text": "Out.", "requires": "key", "effects": ["win"]},
    }
    errand = quest(players=1, encounter="never", plain_tiles=3, random_events=events)
    write("den.yaml", {"monsters": [*monsters, monster(MARKUP, flavor="Crème brûlée.")], "quests": [errand]})


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH, which .ci/run installs")
def test_a_designers_sitting(preview):
    save()
    address, asked, errors = preview("den.yaml").address, [], []
    expect.set_options(timeout=30_000)
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 900, "height": 500})
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address)
        expect(page.locator("#status")).to_have_text("No faults")
        expect(page.locator('img[alt="Rat 1"][src]')).to_be_visible()
        assert page.locator('img[alt="Errand"]').get_attribute("src") is None, "far pictures wait"
        for part in (saving, keys, searching):
            part(page)
    assert errors == []
    assert [url for url in asked if not url.startswith(address)] == []


def saving(page):
    rat = page.get_by_label("Rat 6", exact=True)
    rat.scroll_into_view_if_needed()
    image = rat.locator("img[src]").first
    first, top = image.get_attribute("src"), page.evaluate("desk.scrollTop")
    save(life=7)
    expect(image).not_to_have_attribute("src", first)
    assert page.evaluate("desk.scrollTop") == top > 0
    good = image.get_attribute("src")
    save(life=MARKUP)
    expect(rat.locator(".fault mark")).to_have_text(MARKUP)
    expect(rat).to_contain_text("last good")
    Path("den.yaml").unlink()
    expect(page.locator("#dock")).to_contain_text("there is no pack or file den.yaml")
    assert image.get_attribute("src") == good
    save()
    expect(page.locator("#status")).to_have_text("No faults")
    expect(image).to_have_attribute("src", first)


def keys(page):
    rat = page.get_by_label("Rat 1", exact=True)
    rat.focus()
    width = rat.bounding_box()["width"]
    page.keyboard.press("+")
    assert rat.bounding_box()["width"] > width * 1.2
    for key, shown in (("b", rat.get_by_alt_text("Back of Rat 1")), ("g", rat.locator(".safe").first)):
        expect(shown).to_be_hidden()
        page.keyboard.press(key)
        expect(shown).to_be_visible()
    for key in ("b", "0", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_contain_text("Its attack")
    page.keyboard.press("Escape")
    expect(page.locator("#desk").get_by_label("Rat 2", exact=True)).to_be_focused()
    page.keyboard.press("s")
    expect(page.locator("#desk")).to_contain_text("2 sheets of A4")
    page.keyboard.press("s")


def searching(page):
    page.keyboard.press("/")
    page.keyboard.insert_text("creme")
    expect(page.locator(".proof h3")).to_have_text([MARKUP])
    page.get_by_label("Search").fill("come back")
    expect(page.locator(".node b")).to_have_text(["Moon", "Sun", "key", "Won"])
    expect(page.locator(".node span").first).to_have_text(MARKUP)
    expect(page.locator(".chart tbody td").nth(1)).to_contain_text("%")
    assert page.locator("#x").count() == 0
