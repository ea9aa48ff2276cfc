"""The web app: tap to result, in a real browser under load."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from typing import Any

from big_fight import PARTY, big_fight, standing_foes
from timing import Row

from critkit.campaign import Campaign
from critkit.campaign import actions as A
from critkit.rules.fighters.sheet import read_fighter
from critkit.rules.loading import PUBLISHED, load_rules

TAPS = 25
PLAYERS = 8
FORM = {"Content-Type": "application/x-www-form-urlencoded"}

# From the click to the end of the frame that shows the new card, and of the one that shows the fighters' new state.
STOPWATCH = """() => {
  const shown = () => [document.querySelector("#result .card").id, document.querySelector("#revision").value];
  const before = shown();
  const painted = (place) => new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (shown()[place] === before[place]) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  const tap = new Promise((done) => addEventListener("click", (event) => done(event.timeStamp), { once: true }));
  window.times = Promise.all([tap, painted(0), painted(1)]).then(([start, ...ends]) => ends.map((end) => end - start));
}"""


@contextmanager
def server(home: Path) -> Iterator[tuple[int, int]]:
    """Its port and its process."""
    command = [sys.executable, "-m", "critkit", "serve", "--port", "0", "--no-browser"]
    settings = os.environ | {"CRITKIT_HOME": str(home)}
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield int(re.findall(r"127.0.0.1:(\d+)", process.stdout.readline())[0]), process.pid
        finally:
            process.terminate()


def _fighter(name: str, attacks: int = 1) -> dict[str, Any]:
    """Immune to criticals and too skilled to fumble, so that every tap is the same work."""
    weapons = [{"name": f"sword {number}", "bonus": 20, "damage": "1d8+3"} for number in range(attacks)]
    return {
        "name": name,
        "hp": 5000,
        "ac": 15,
        "gear": ["helm", "shield"],
        "traits": ["crit-immune"],
        "attacks": weapons,
    }


def request(port: int, address: str, body: Any = None, times: int = 9) -> float:
    """The median of the milliseconds taken, after one request to warm up. `body` is JSON, or makes a form."""
    taken = []
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        for _ in range(times + 1):
            sent, headers = (body(), FORM) if callable(body) else (body and json.dumps(body), {})
            start = time.perf_counter()
            connection.request("POST" if body else "GET", address, sent, headers)
            answer = connection.getresponse()
            content = answer.read()
            taken.append(1000 * (time.perf_counter() - start))
            assert answer.status == 200, content
    return median(taken[1:])


def _taps(page: Any, fighters: int) -> list[float]:
    page.goto(f"/campaigns/of-{fighters}/table")
    page.locator(".seat:not([aria-current]) label").first.click()
    times = []
    for _ in range(TAPS + 3):
        page.wait_for_timeout(400)
        page.evaluate(STOPWATCH)
        page.click("#roll")
        times.append(page.evaluate("window.times"))
    return [median(column) for column in zip(*times[3:], strict=True)]


def a_round(page: Any, campaign: Campaign) -> int:
    """Play round 1 on the Table, and return the taps that it took."""
    taps = 0

    def tap(control: Any) -> None:
        nonlocal taps
        taps += 1
        page.wait_for_timeout(400)  # or it would be taken for half of a double tap
        control.click()
        page.wait_for_selector("body:not([aria-busy])")

    def seat(name: str) -> Any:
        return page.locator(f".seat label:has([value='{name}'])")

    page.goto(f"/campaigns/{campaign.path.stem}/table")
    while (view := campaign.view()).round == 1 and view.turn:
        if view.turn not in PARTY:
            tap(page.locator("#groups").get_by_text("Party"))
            tap(page.get_by_role("button", name=re.compile(r"(Both|All \d+) attack")))
        elif view.attacks_left:
            tap(seat(standing_foes(campaign)[0]))
            tap(page.get_by_role("button", name="Both swings") if view.attacks_left > 1 else page.locator("#roll"))
        tap(page.locator("#next"))
        if (death_save := page.locator("dialog[open]").get_by_role("button", name="Roll it for me")).count():
            tap(death_save)
    return taps


def _table(home: Path, port: int, chromium: str) -> list[Row]:
    from playwright.sync_api import sync_playwright

    for fighters in (2, 40):
        campaign = Campaign.create(home / "campaigns" / f"of-{fighters}.critkit", load_rules("dragon39"), seed=1)
        for side in ("party", "foes"):
            campaign.do(A.Add(read_fighter(_fighter(side.capitalize())), side, fighters // 2))
        campaign.do(A.Next())
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])
        address = f"http://127.0.0.1:{port}"
        page = browser.new_page(base_url=address)
        idle = _taps(page, 2)
        taps = max(a_round(page, big_fight(home / "campaigns" / f"big-{seed}.critkit", seed)) for seed in range(3))
        link = re.findall(r"/players/\w+", page.request.get("/campaigns/of-40/invitation").text())[0]
        for _ in range(PLAYERS):
            phone = browser.new_page(viewport={"width": 390, "height": 800}, reduced_motion="reduce")
            phone.goto(address + link)
        encounter = "&party=starter:even-fight&foes=starter:even-fight&game=pf2e&fights=1000000"  # long enough
        page.request.post("/lab", data="&".join(f"rules={name}" for name in PUBLISHED) + encounter)
        time.sleep(3)
        loaded = _taps(page, 40)
        assert "<progress" in page.request.get("/lab/since").text(), "the simulation ended too soon"
        browser.close()
    load = f"40 fighters, {PLAYERS} players' pages and a simulation, against 2 fighters idle (goal: 2 or less)"
    return [
        ("a round of 4 characters against 12 monsters, the worst of 3, against the goal", taps, 20, "taps"),
        (f"tap to result on screen: {load}", loaded[0], idle[0], "ms"),
        ("tap to every fighter up to date: the same", loaded[1], idle[1], "ms"),
    ]


def measure() -> list[Row]:
    """Nothing without Chromium."""
    if not (chromium := shutil.which("chromium")):
        return []
    with tempfile.TemporaryDirectory() as folder, server(Path(folder)) as (port, _):
        request(port, "/api/simulate", {"encounter": "routine", "fights": 1}, times=1)  # compiles before the taps
        return _table(Path(folder), port, chromium)
