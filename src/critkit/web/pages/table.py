"""The table, and every action of a campaign."""

import secrets
from typing import Any

import segno
from fastapi import APIRouter, Request
from fastapi.responses import Response

from critkit.campaign import Campaign, Report, Unconfirmed
from critkit.campaign import actions as A
from critkit.campaign.asking import Unanswered
from critkit.campaign.campaign import Attempt
from critkit.campaign.view import FighterView, View
from critkit.engine.play.crowds import by_kind, together
from critkit.errors import CritkitError
from critkit.rules.fighters.roster import MOST_FIGHTERS
from critkit.rules.inheritance.games import game_title
from critkit.state.vocabulary import DAMAGE_TYPES, GAMES
from critkit.web.asking import answers_in, question
from critkit.web.caching import once_a_revision
from critkit.web.encounters import starters
from critkit.web.forms.actions import action_in, check_still_there
from critkit.web.forms.posted import Form, Posted
from critkit.web.pages.rules import catalogue
from critkit.web.rendering import page, parts
from critkit.web.site import Here, Site

router = APIRouter(prefix="/campaigns/{name}")
EARLIER = 5
CHOICES = {
    "treatments": {name: "Put it right" if name == "effort" else name.capitalize() for name in A.TREATMENTS},
    "damage_types": DAMAGE_TYPES,
}
_view = once_a_revision(Campaign.view)


def act(site: Site, campaign: Campaign, form: Form) -> Report | Response:
    """Do what the form says, or give the question that must be answered first."""
    view = _view(campaign)
    action = action_in(form, view.rules.game)
    key = form.text("key")[:100] or secrets.token_hex(12)
    revision = form.number("revision", 0, 2**53)
    if revision == view.revision:  # or else the attempt says that it is behind, or already done
        check_still_there(form, view)
    must_confirm = isinstance(action, A.Rest | A.ChangeRules) and "sure" not in form
    attempt = Attempt(
        action=action,
        answers=answers_in(form),
        hidden="secretly" in form,
        key=key,
        revision=revision,
        may_die=frozenset() if must_confirm else None,
    )
    try:
        return campaign.attempt(attempt)
    except Unanswered as stop:
        return question(site, form, view.rules, stop.asked, key=key, revision=revision)
    except Unconfirmed as warning:
        return parts("party/deadly.html", report=warning.report, fields=form.multi_items())


def _changed(before: View | None, view: View) -> list[FighterView] | None:
    """The fighters to draw again after one action within a turn. None means all of them."""
    if not before or (before.revision + 1, before.turn, before.rules) != (view.revision, view.turn, view.rules):
        return None
    if [one.name for one in before.order] != [one.name for one in view.order] or not view.order:
        return None
    return [now for was, now in zip(before.order, view.order, strict=True) if now != was or now.name == view.turn]


def _table(campaign: Campaign, before: View | None = None) -> dict[str, Any]:
    """`before` is what the page shows now, where that is known."""
    view = _view(campaign)
    earlier = [entry for entry in campaign.log(3 * EARLIER) if entry.number < view.last.number and entry.kind != "Next"]
    return {"view": view, "earlier": earlier[: -EARLIER - 1 : -1], "changed": _changed(before, view)}


@router.get("/table")
def table(request: Request, site: Here, name: str) -> Response:
    return page(request, "table/page.html", name=name, **_table(site.campaign(name)))


@router.get("/table/since")
def changes(site: Here, name: str, revision: int = -1) -> Response:
    campaign = site.campaign(name)
    if campaign.revision == revision:
        return Response(status_code=204)
    return parts("table/changes.html", **_table(campaign))


@router.post("/table")
def play(site: Here, name: str, form: Posted) -> Response:
    campaign = site.campaign(name)
    before = _view(campaign)
    done = act(site, campaign, form)
    if not isinstance(done, Report):
        return done
    is_on_the_page = form.text("revision") == str(before.revision)
    return parts("table/done.html", report=done, **_table(campaign, before if is_on_the_page else None))


@router.get("/fighter")
def fighter(site: Here, name: str, who: str, healing: bool = False) -> Response:
    view = site.campaign(name).view()
    return parts("table/fighter.html", view=view, fighter=view.fighter(who), healing=healing, **CHOICES)


@router.post("/group")
def group(site: Here, name: str, form: Posted) -> Response:
    """What can be done to all who are selected."""
    view = site.campaign(name).view()
    names = [view.fighter(who).name for who in form.getlist("whom")[:MOST_FIGHTERS]]
    if not names:
        raise CritkitError("select some fighters first")
    side = view.fighter(names[0]).status.side
    others = [one.status for one in view.order if one.name not in names and not one.status.dead]
    targets = [other.name for other in sorted(others, key=lambda other: (other.side == side, other.out))]
    return parts("table/group.html", view=view, names=names, targets=targets, title=together(names), **CHOICES)


@router.get("/fight")
def fight(site: Here, name: str) -> Response:
    view = site.campaign(name).view()
    rollers = by_kind(fighter.name for fighter in view.fighters if not fighter.status.dead)
    return parts("table/fight.html", view=view, rollers=rollers, encounters=starters("foes", view.rules.game))


@router.get("/rulebook")
def rulebook(site: Here, name: str) -> Response:
    view, games = site.campaign(name).view(), [(game, game_title(game)) for game in GAMES]
    return parts("table/rulebook.html", title=view.rules_title, rules=view.rules, catalogue=catalogue(), games=games)


@router.get("/rows")
def rows(site: Here, name: str, table: str, result: int) -> Response:
    view = site.campaign(name).view()
    return parts("table/rows.html", view=view, table=view.rules.table(table), result=result)


@router.get("/invitation")
def invitation(site: Here, name: str) -> Response:
    links = site.players_links(site.campaign(name).path)
    code = segno.make_qr(links[0]).svg_data_uri(scale=8, light="#fff") if site.lan else ""
    return parts("table/invitation.html", links=links, code=code)
