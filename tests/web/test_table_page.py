"""The table, in a real browser."""

import re

import pytest

from critkit.campaign import actions as A


def test_a_first_visit_rolls_an_attack_and_opens_the_sample(screen, expect):
    screen.open("/")
    screen.page.get_by_label("Rules", exact=True).select_option("dnd5e")
    screen.page.get_by_text("Use your own numbers").click()
    screen.page.get_by_label("Attack bonus").fill("5")
    screen.page.get_by_label("Target's AC").fill("15")
    expect(screen.page.locator("#odds")).to_contain_text("55%")
    screen.tap("Roll the attack")
    expect(screen.card).to_contain_text("against AC 15")
    screen.tap("Play the sample")
    expect(screen.page.locator(".seat")).to_have_count(8)


# Balin swings at +5 for 1d8+2 against AC 15 and 30 hp.
@pytest.mark.parametrize(
    ("rules", "dice", "verdict", "told"),
    [
        ("dragon39", (20, 10, 1, 4), "Critical hit!", "Ogre takes 12 damage"),  # 10 over the AC; double
        ("orlantia", (20, 2, 4), "A hit", "Ogre takes 6 damage"),  # the threat is not confirmed
        ("lorenvale", (1, 3), "Fumble!", "no harm done"),
        ("labyrinth-lord", (20, 15, 5), "Critical hit!", "maximum 8 + 2"),
        ("sophia", (20, 4), "Critical hit!", "Ogre takes 6 damage"),
    ],
)
def test_a_fight_under_each_system(screen, fight, expect, rules, dice, verdict, told):
    campaign = fight(rules, ogre={"attacks": [{"bonus": -20}]}, balin={"hp": 900})
    if campaign.view().turn != "Balin":
        campaign.do(A.Next())
    screen.open()
    screen.real_dice()
    screen.attack("Ogre")
    screen.dice(*dice)
    if screen.dialog.count():
        screen.tap("Roll the rest")
    expect(screen.card.locator(".verdict")).to_have_text(verdict)
    expect(screen.card).to_contain_text(told)
    expect(screen.page.locator("#spoken")).to_contain_text(verdict)

    screen.page.get_by_label("Real dice").uncheck()
    screen.tap("Next turn")
    expect(screen.page.locator("#turn")).to_contain_text("Ogre’s turn")
    screen.attack("Balin")
    if screen.dialog.count():
        screen.tap("No")
    expect(screen.card).to_contain_text("Ogre attacks Balin")
    screen.tap("More for Ogre")
    screen.dialog.get_by_label("Hit points").fill("99")
    screen.tap("Damage")
    expect(screen.seat("Ogre")).to_contain_text("dead")
    expect(screen.page.locator("#attack .primary")).to_have_text("End the fight")
    screen.tap("End the fight")
    assert [seat.name for seat in campaign.view().fighters] == ["Balin"]


def test_the_number_pad_refuses_a_slip_goes_back_and_outlives_a_refresh(screen, fight, expect):
    campaign = fight("plain")
    screen.open()
    screen.real_dice()
    screen.attack("Ogre")
    screen.dice(21)
    expect(screen.dialog).to_contain_text("a d20 cannot show 21")
    for key in ("1", "1", "1", "Rub out"):
        screen.dialog.get_by_role("button", name=key, exact=True).click()
    screen.tap("Enter")
    screen.tap("Back")
    expect(screen.dialog).to_contain_text("Roll d20")
    screen.dice(12)
    screen.page.reload()
    expect(screen.dialog).to_contain_text("So far: attack 12")
    assert campaign.view().last.kind == "Next"
    screen.dice(7)
    expect(screen.seat("Ogre")).to_contain_text("21/30")


def test_a_decision_comes_with_its_odds(screen, fight, expect):
    fight("sophia")
    screen.open()
    screen.real_dice()
    screen.attack("Ogre")
    screen.dice(1)
    expect(screen.dialog).to_contain_text("d20 (1) + 5 = 6 against AC 15")
    expect(screen.dialog).to_contain_text("Trying hits 55% of the time")  # 10 to 20
    screen.tap("Yes")
    screen.dice(15, 3)
    expect(screen.card.locator(".verdict")).to_have_text("Critical hit!")
    expect(screen.seat("Ogre")).to_contain_text("25/30")


def test_the_bright_button_is_the_likely_next_tap(screen, fight, expect):
    fight("plain").do(A.EndFight())
    screen.open()
    screen.tap("Begin the fight")
    screen.attack("Ogre")
    expect(screen.page.locator(".go .primary")).to_have_text("Next turn")
    screen.tap("Next turn")
    screen.seat("Balin").locator("label").click()
    expect(screen.page.locator(".go .primary")).to_have_text("Attack Balin")


def test_the_number_pad_tells_a_second_roll_from_the_first(screen, fight, expect):
    fight("dnd3e")
    screen.open()
    screen.real_dice()
    screen.attack("Ogre")
    screen.dice(20, 20)
    expect(screen.dialog).to_contain_text("Balin: damage roll")
    screen.dice(4)
    expect(screen.dialog).to_contain_text("Balin: another damage roll")


def test_a_rest_tells_what_came_of_it(screen, fight, expect):
    fight("plain").do(A.Damage("Balin", "1"))
    screen.open("/campaigns/test/party")
    screen.page.get_by_label("Days").fill("7")
    screen.tap("Rest")
    expect(screen.dialog).to_contain_text("Balin regains 1 hp")
    screen.tap("Carry on")
    expect(screen.page.get_by_role("article", name="Balin")).to_contain_text("40 of 40 hp")


def test_the_gm_picks_rerolls_strikes_out_and_undoes(screen, fight, expect):
    campaign = fight()
    campaign.do(A.Attack("Balin", "Ogre"), rolls=[("attack", 20), ("chance", 1), ("table", 1), ("damage", 4)])
    screen.open()
    expect(screen.seat("Ogre")).to_contain_text("18/30")
    screen.tap("Pick a row")
    screen.tap("32-62 Triple damage")
    expect(screen.seat("Ogre")).to_contain_text("12/30")
    screen.tap("Reroll")
    expect(screen.card).to_contain_text("rerolled by the GM")
    screen.tap("Strike out")
    expect(screen.seat("Ogre")).to_contain_text("24/30")
    for _ in range(4):
        screen.tap("Undo")
    expect(screen.seat("Ogre")).to_contain_text("30/30")
    screen.tap("Redo")
    expect(screen.seat("Ogre")).to_contain_text("18/30")


def test_an_attack_by_keyboard_alone(screen, fight, expect):
    fight("plain")
    screen.open()
    screen.page.get_by_role("radio", name="Balin").focus()
    screen.page.keyboard.press("ArrowDown")
    screen.page.keyboard.press("Enter")
    expect(screen.page.locator("#spoken")).to_contain_text("Balin attacks Ogre with sword")
    screen.settle()
    expect(screen.page.get_by_role("radio", name="Ogre")).to_be_focused()


def test_on_a_phone_a_double_tap_is_one_attack_and_nothing_overflows(new_screen, fight, expect):
    campaign = fight("plain", balin={"name": "B" * 200})
    screen = new_screen(viewport={"width": 360, "height": 700}, has_touch=True)
    screen.open()
    screen.seat("Ogre").locator("label").tap()
    screen.page.locator("#roll").dblclick(delay=60)
    expect(screen.card.locator(".verdict")).to_be_in_viewport()
    screen.settle()
    assert [entry.kind for entry in campaign.log()].count("Attack") == 1
    for address in ("/campaigns/test/table", "/campaigns/test/party", "/", "/rules/dragon39", "/workshop/dragon39"):
        screen.open(address)
        assert screen.page.evaluate("document.documentElement.scrollWidth") == 360, address


def test_the_page_follows_the_command_line_and_keeps_its_target(screen, fight, expect):
    campaign = fight()
    screen.open()
    screen.seat("Ogre").locator("label").click()
    campaign.do(A.Afflict("Ogre", "stunned", "3 rounds"))
    expect(screen.seat("Ogre")).to_contain_text("stunned 3 rounds")
    expect(screen.page.get_by_role("radio", name="Ogre")).to_be_checked()


def test_a_tap_while_the_server_is_down_is_done_once_when_it_is_back(screen, served, fight, expect):
    campaign = fight("plain")
    screen.open()
    screen.seat("Ogre").locator("label").click()
    served.stop()
    screen.page.locator("#roll").click()
    expect(screen.page.locator("#offline")).to_be_visible()
    screen.page.locator("#next").click()
    served.start()
    expect(screen.card).to_contain_text("Balin attacks Ogre")
    screen.settle()
    assert [entry.kind for entry in campaign.log()][-2:] == ["Next", "Attack"]


def test_an_action_whose_answer_is_lost_is_not_done_twice(screen, fight, expect):
    campaign = fight("plain")
    screen.open()
    screen.page.route("**/table", lambda route: (route.fetch(), route.abort()), times=1)
    screen.attack("Ogre")
    expect(screen.page.locator("#toast")).to_have_text("That was already done")
    assert [entry.kind for entry in campaign.log()].count("Attack") == 1


def test_a_fighter_is_added_by_form_and_a_refresh_loses_no_typing(screen, fight, expect):
    campaign = fight()
    name = '<img src=x onerror=alert(1)> & "Co"'
    screen.open("/campaigns/test/party")
    screen.tap("Add")
    screen.tap("Fill in a sheet")
    for label, value in {"Name": name, "Hit points": "12", "Descending AC": "4", "Damage": "2-8"}.items():
        screen.dialog.get_by_label(label, exact=True).fill(value)
    screen.page.reload()
    expect(screen.dialog.get_by_label("Name", exact=True)).to_have_value(name)
    screen.tap("Add to the table")
    expect(screen.page.get_by_role("heading", name=name)).to_be_visible()
    sheet = campaign.view().fighters[-1].sheet
    assert (sheet.ascending_ac, [attack.damage for attack in sheet.attacks]) == (16, ["2d4"])
    screen.open()
    expect(screen.seat(name)).to_contain_text("12/12")
    assert screen.page.locator("img").count() == 0


def test_a_rest_that_would_kill_asks_first(screen, fight, expect):
    campaign = fight()
    campaign.do(A.Afflict("Balin", "bleeding"))
    screen.open("/campaigns/test/party")
    screen.page.get_by_label("Days").fill("1")
    screen.tap("Rest")
    expect(screen.dialog).to_contain_text("Balin would die")
    screen.tap("Go back and treat them")
    screen.tap("Heal or treat")
    screen.tap("Bandage")
    screen.tap("Rest")
    expect(screen.page.locator("#heading")).to_contain_text("Day 2")
    assert not campaign.view().fighter("Balin").status.dead


def test_the_players_traffic_holds_no_secret(new_screen, served, fight, expect):
    seed = "seed-of-the-campaign"
    campaign = fight("plain", ogre={"hp": 7919, "ac": 137, "attacks": [{"bonus": 613, "damage": "1d4"}]}, seed=seed)
    served.start(lan=True)
    gm, player = new_screen(), new_screen()
    gm.open(f"/campaigns/test/table?key={served.site.secret}")
    assert served.site.secret not in gm.page.url
    gm.tap("Players")
    expect(gm.dialog.get_by_role("img", name="QR code")).to_be_visible()
    link = "/players/" + gm.dialog.get_by_role("link").first.get_attribute("href").rsplit("/", 1)[1]
    gm.tap("Close")

    traffic = [link]

    def record(route):
        response = route.fetch()
        if "/static/" not in route.request.url:
            traffic.extend([response.text(), str(response.headers)])
        route.fulfill(response=response)

    player.page.route("**/*", record)
    player.open(link)
    campaign.do(A.Add(campaign.view().fighter("Ogre").sheet, hidden=True))
    campaign.do(A.Edit("Ogre 2", {"name": "Lurker"}))
    campaign.do(A.Note("The innkeeper did it"))
    expect(gm.card).to_contain_text("innkeeper")
    gm.page.get_by_text("Options").click()
    gm.page.get_by_label("Hide the roll").check()
    gm.page.reload()
    gm.attack("Ogre")
    expect(gm.card).to_contain_text("Hidden from the players")
    with player.page.expect_response("**/since*"), player.page.expect_response("**/since*"):
        campaign.do(A.Attack("Lurker", "Ogre"), rolls=[("attack", 15), ("damage", 1)])
    campaign.do(A.Attack("Ogre", "Balin"), rolls=[("attack", 15), ("damage", 3)])
    expect(player.page.locator(".card")).to_contain_text("Balin takes 3 damage")
    expect(player.page.locator(".sheet")).to_contain_text("37 of 40 hp")
    player.page.unroute_all(behavior="ignoreErrors")

    heard = " ".join(traffic)
    assert "Ogre attacks Balin" in heard
    for secret in (served.site.secret, seed, "Lurker", "innkeeper", "Balin attacks"):
        assert secret not in heard
    assert not re.search(r"(?<![\w'])(791\d|137|613|628)(?![\w'])", heard)
    assert player.page.request.get("/campaigns/test/table").status == 401


def test_a_tap_sends_only_the_fighters_that_it_may_have_changed(fight, do):
    campaign = fight("dnd5e")
    campaign.do(A.Add("orc", "foes", 3))

    def sent(fields):
        return set(re.findall(r'name="whom" value="([^"]+)"', do(fields).text))

    everyone = {"Balin", "Ogre", "Orc 1", "Orc 2", "Orc 3"}
    assert sent({"do": "Damage", "who": "Orc 2", "amount": "1"}) == {"Balin", "Orc 2"}
    assert sent({"do": "Next"}) == everyone
    assert sent({"do": "Remove", "who": "Orc 3"}) == everyone - {"Orc 3"}
