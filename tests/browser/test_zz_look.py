import pytest
from playwright.sync_api import expect
from tests.browser.player import *
from tests.browser.learner import *
from tests.browser.test_every_page import *
from tests.browser.test_drills import SLIPS, THROWN, lost
del test_no_page_or_dialog_clips_its_text_or_fails_wcag

def shooter(p,name,axe):
    def shot(n,**k):
        p.page.wait_for_timeout(300); p.page.screenshot(path=f"/tmp/dr_shots/{name}-{n}.png",**k)
        if not p.page.evaluate("'axe' in window"): p.page.evaluate(f"() => {{ {axe} }}")
        f=p.page.evaluate(CLIPPED)+p.page.evaluate(VIOLATIONS)
        if f: print("FAULT",name,n,f)
    return shot
CASES=[("phone","ru"),("sideways","pt"),("desktop","en")]
@pytest.mark.parametrize("name,lang",CASES[:2])
def test_starter(visitor,name,lang,axe):
    p=visitor(SCREENS[name],has_touch=True,settings={"language":lang},contrast="no-preference").open("/backgammon/drills?deck=openings&newCards=2")
    shot=shooter(p,name,axe); p.wait_for_turn(); shot(1)
    p.make_backgammon_move(); p.click(p.main_button); p.page.wait_for_selector(".drill-answer"); shot(2)
    p.click(p.main_button); p.wait_for_turn(); p.click(p.page.locator(".actions button").first); p.page.wait_for_selector(".drill-answer"); shot(3)
    p.click(p.main_button); p.page.wait_for_selector(".drills"); shot(4)
    p.open("/cram/drills"); shot(5)

@pytest.mark.parametrize("name,lang",CASES)
def test_own(visitor,name,lang,axe):
    p=visitor(SCREENS[name],has_touch=True,settings={"language":lang},contrast="no-preference",color_scheme="dark" if name=="desktop" else "light").make_database("cram")
    shot=shooter(p,name,axe)
    for r in (SLIPS,THROWN): p.stored("history","put",lost(r))
    p.open("/backgammon/drills"); expect(p.page.locator(".stats-figures")).to_contain_text("332"); shot(0,full_page=True)
    p.click(p.page.locator(".drill-ways .primary")); p.wait_for_turn(); p.page.wait_for_timeout(800); shot(1)
    p.click(p.page.locator(".actions .call")); p.page.wait_for_selector(".drill-answer"); shot(2)
    p.click(p.main_button); p.wait_for_turn(); p.make_backgammon_move(); p.click(p.main_button); p.page.wait_for_selector(".drill-answer"); shot(3)
    p.open("/cram/drills"); p.click(p.page.locator(".drill-ways .primary")); p.wait_for_turn(); shot(4)
    p.tap("b2","c2"); p.page.wait_for_selector(".drill-answer"); shot(5)
