"""The party: sheets, injuries, rest and the chronicle."""

from typing import Any, get_args

from fastapi import APIRouter, Request
from fastapi.responses import Response

from critkit.campaign import Campaign, Report
from critkit.campaign import actions as A
from critkit.campaign.chronicle import clock, story
from critkit.errors import CritkitError
from critkit.exchange.reading import read_any
from critkit.rules.fighters.roster import MOST_FIGHTERS
from critkit.rules.fighters.sheet import Body, Fighter, Gear, Kind
from critkit.state.vocabulary import GAMES
from critkit.web import jobs
from critkit.web.forms.posted import Form, Posted
from critkit.web.forms.sheets import boxes_of, fingerprint, typed_sheet
from critkit.web.pages.table import act
from critkit.web.rendering import download, message, page, parts
from critkit.web.roster_lists import roster_titles
from critkit.web.site import Here, Site

router = APIRouter(prefix="/campaigns/{name}")
SHOWN = 80  # of the chronicle's entries; its download has them all
CHOICES = {"kinds": get_args(Kind), "gear": get_args(Gear), "bodies": get_args(Body), "games": GAMES}


def _party(name: str, campaign: Campaign) -> dict[str, Any]:
    told = [(clock(entry.time), entry, story(entry)) for entry in reversed(campaign.log(SHOWN))]
    chronicle = [(when, entry, lines) for when, entry, lines in told if lines or entry.kind != "Next"]
    return {"name": name, "view": campaign.view(), "chronicle": chronicle}


@router.get("/party")
def party(request: Request, site: Here, name: str) -> Response:
    return page(request, "party/page.html", **_party(name, site.campaign(name)))


@router.get("/party/since")
def changes(site: Here, name: str, revision: int = -1) -> Response:
    campaign = site.campaign(name)
    if campaign.revision == revision:
        return Response(status_code=204)
    return parts("party/changes.html", **_party(name, campaign))


@router.post("/party")
def play(site: Here, name: str, form: Posted) -> Response:
    done = act(site, site.campaign(name), form)
    return parts("party/done.html", report=done) if isinstance(done, Report) else done


@router.get("/recruits")
def recruits(site: Here, name: str, side: str = "") -> Response:
    return parts("party/recruits.html", name=name, side=side, roster=roster_titles(site.campaign(name).rules.game))


@router.get("/sheet")
def sheet(site: Here, name: str, who: str = "", side: str = "party") -> Response:
    if not who:
        return _sheet_form(name, who="", side=side, sheet={}, opened="", spare=True, unseen=False)
    fighter = site.campaign(name).view().fighter(who)
    side = fighter.status.side
    opened = fingerprint(fighter.sheet, side)
    return _sheet_form(
        name, who=fighter.name, side=side, sheet=boxes_of(fighter.sheet), opened=opened, spare=False, unseen=False
    )


def _sheet_form(name: str, **values: Any) -> Response:
    return parts("party/sheet.html", name=name, **values, **CHOICES)


@router.post("/sheet")
def half_filled_sheet(name: str, form: Posted) -> Response:
    who, side = form.text("who"), form.text("side") or form.text("changes.side")
    opened, unseen = form.text("opened"), "hidden" in form
    return _sheet_form(
        name, who=who, side=side, sheet=typed_sheet(form), opened=opened, spare=True, unseen=unseen, typed=True
    )


def _pasted(site: Site, form: Form) -> tuple[list[Fighter], list[str]]:
    found = site.worker.run(read_any, form.get("pasted", ""))
    if not 0 < len(found.fighters) <= MOST_FIGHTERS:
        raise CritkitError(f"paste 1 to {MOST_FIGHTERS} fighters here; tables go in under Rules")
    return found.fighters, found.problems


@router.post("/paste")
def paste(site: Here, name: str, form: Posted) -> Response:
    try:
        fighters, problems = _pasted(site, form) if form.text("pasted") else ([], [])
    except CritkitError as error:
        fighters, problems = [], [message(error)]
    template = "party/pasted.html" if "live" in form else "party/paste.html"
    return parts(template, name=name, form=form, fighters=fighters, problems=problems)


@router.post("/pasted")
def add_pasted(site: Here, name: str, form: Posted) -> Response:
    campaign, ((first, *others), _) = site.campaign(name), _pasted(site, form)
    report = campaign.do(A.Add(first, form.text("side"), others=tuple(others)), key=form.text("key")[:100] or None)
    return parts("party/done.html", report=report)


@router.get("/injuries.pdf")
def injuries(site: Here, name: str, who: str) -> Response:
    status = site.campaign(name).view().fighter(who).status
    return download(f"{status.name}.pdf", site.worker.run(jobs.injury_sheet, status), "application/pdf")


@router.get("/chronicle.md")
def chronicle(site: Here, name: str, secrets: bool = False) -> Response:
    campaign = site.campaign(name)
    return download(f"{campaign.name}.md", campaign.to_markdown(secrets).encode(), "text/markdown")


@router.get("/campaign.json")
def backup(site: Here, name: str) -> Response:
    campaign = site.campaign(name)
    return download(f"{campaign.name}.json", campaign.to_json(), "application/json")
