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

import time
def test_club(returning,line,axe):
    p=returning(PHONE,has_touch=True,contrast="no-preference").open("/data")
    p.page.locator("input[type=file]").set_input_files("/tmp/club.json"); p.page.wait_for_timeout(2500)
    print(p.page.locator("main").inner_text()[-500:])
    if p.dialog.count(): p.click(p.dialog.locator(".primary")); p.page.wait_for_timeout(2000)
    line.cut()
    shot=shooter(p,"club",axe)
    p.open("/backgammon/drills"); shot(0,full_page=True)
    p.open("/backgammon/drills?deck=mistakes&newCards=30")
    for i in range(30):
        p.page.locator('main.table[data-active="true"], .drills').first.wait_for()
        if not p.table.count(): break
        q=card(p).inner_text().replace("\n"," ")+" | "+p.status.inner_text()
        cube=p.page.locator(".actions .call").count()
        if i in (0,1,2): shot(f"q{i}")
        if cube: p.click(p.page.locator(".actions .call").last)
        else: p.make_backgammon_move(); p.click(p.main_button)
        t=time.time(); p.page.wait_for_selector(".drill-answer"); t1=time.time()-t
        p.page.wait_for_timeout(450)
        if i in (0,1,2) or "weaker" in card(p).inner_text(): shot(f"r{i}")
        a=" ".join(card(p).locator("h2, p:not(.unseen)").all_inner_texts()).replace("\n"," ")
        p.main_button.tap(); t=time.time(); p.page.locator('main.table[data-active="true"], .drills').first.wait_for()
        print(i,f"{t1:.2f} {time.time()-t:.2f}",q,"=>",a)
    shot("z")

from tests.browser.test_drills import NEW_GAME
def test_edge(visitor,axe):
    p=visitor(PHONE,has_touch=True,contrast="no-preference").make_database("cram"); shot=shooter(p,"edge",axe)
    r=then(in_match(NEW_GAME,7),(3,1),[[8,5],[6,5]],"double","pass")
    p.stored("history","put",lost(r))
    p.open("/backgammon/drills"); expect(p.page.locator(".stats-figures")).to_contain_text("331")
    p.follow("Cube decisions"); print(p.page.url); p.wait_for_turn(); shot(1); p.press("Pass"); p.page.wait_for_selector(".drill-answer"); shot(2)
    p.press("Next"); p.page.wait_for_selector(".drills"); shot(3)
    p.press("Repeat 1 missed card"); p.press("Take"); expect_card(p,"Right"); print(card(p).inner_text())
    p.follow("Back"); print(p.page.url, p.page.locator(".stats-figures").inner_text())
    p.open("/backgammon/drills?kind=<b>x&newCards=NaN"); shot(4)
    q=visitor(PHONE,before="indexedDB.open=()=>{throw new Error('no')}").open("/backgammon/drills?deck=openings")
    q.press("Show the answer"); print(card(q).inner_text()); q.page.wait_for_timeout(100); q.keys("Enter"); expect_card(q,"9 left"); q.page.wait_for_timeout(300); print(q.page.evaluate("document.activeElement.outerHTML.slice(0,100)"))
    q.press("Menu","Skip this card"); q.page.wait_for_timeout(500); print(q.status.inner_text())
