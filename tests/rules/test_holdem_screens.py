"""Texas Hold'em: what the table and its buttons say is true."""

import re

import pytest

from tests.support.drawn import buttons, lines, words
from tests.support.holdem import PAIRS, WALLET, Refused, Table, cash_table, tournament

both_languages = pytest.mark.parametrize("locale", ["en", "es"])


def dealt(count):
    return cash_table(*[500] * count).deal(*PAIRS[:count])


def line_of(name, table, locale="en"):
    return next(line for line in lines(table, locale) if name in line)


def nets(table):
    found = (re.fullmatch(r"(.+) ([+−±][\d,]+)", line) for line in lines(table))
    digits = str.maketrans({"−": "-", "±": "", ",": ""})
    return [(each[1], int(each[2].translate(digits))) for each in found if each]


def everyone_leaves(table):
    for player in sorted(table.state.seated_people):
        table.do(player, "leave")
    assert table.state.is_finished
    return table


# Who won what


def test_a_closed_table_lists_everyone_who_sat_there_and_sums_their_visits():
    table = dealt(3).play("fold all call").do(3, "join")
    table.deal("As Ah", "Ks Kh", "Qs Qh").play("fold fold").do(1, "leave")
    table.deal("Ks Kh", "As Ah").play("90 call 20 fold")
    everyone_leaves(table)
    assert nets(table) == sorted(
        [("Ana", table.won[1]), ("Ben", table.won[2]), ("Cy", table.won[3])], key=lambda each: -each[1]
    )
    assert nets(table) == [("Ben", 590), ("Ana", 5), ("Cy", -595)]


def test_whoever_left_before_any_hand_is_listed_too():
    table = dealt(2).do(3, "join").do(3, "leave").play("fold")
    assert nets(everyone_leaves(table)) == [("Ben", 5), ("Cy", 0), ("Ana", -5)]


@pytest.mark.parametrize(("locale", "line"), [("en", "Ana left · −5"), ("es", "Ana se fue · −5")])
def test_an_open_table_shows_a_leaver_until_the_next_deal_or_their_return(locale, line):
    def after_leaving():
        return dealt(2).do(3, "join").play("fold").do(1, "leave")

    assert line in lines(after_leaving(), locale)
    assert line not in lines(after_leaving().do(1, "join"), locale)
    assert line not in lines(after_leaving().deal().play("fold"), locale)


def test_a_crowd_that_has_come_and_gone_costs_no_more_and_still_adds_up():
    table = Table().do(1, "open", chips=2000)
    for visitor in range(2, 42):
        table.do(visitor, "join").deal()
        table.play("call" if table.turn == 1 else "").play(f"{20 + visitor} call").do(visitor, "leave")
        assert len(table.state.people) <= 20
    statuses = [status for _, status in everyone_leaves(table).seen_by().statuses]
    shown = [each.details["chips"] * (1 if each.details["change"] == "won" else -1) for each in statuses]
    assert shown[:-1] == [table.won[1], *(table.won[visitor] for visitor in range(24, 42))]
    assert sum(shown) == 0
    others = {"is": statuses[-1].name, **statuses[-1].details}
    assert [words(table, others, each) for each in ("en", "es")] == ["Everyone else −715", "El resto −715"]


def test_a_side_pot_that_leaves_a_loss_is_no_gain():
    table = cash_table(40, 44, 44).deal("Ks Kh", "Qs Qh", "As Ah").play("all all call")
    assert line_of("Ana", table).startswith("🏆 Ana +80 two pair")
    assert line_of("Ben", table).startswith("Ben −36 two pair")
    assert line_of("Cy", table).startswith("Cy two pair")


def test_a_bet_that_nobody_could_call_is_no_part_of_the_figure():
    table = cash_table(500, 100).deal("Ks Kh", "As Ah").play("all call")
    assert line_of("Ana", table).startswith("🏆 Ana +100 ")


@pytest.mark.parametrize(
    ("locale", "said"),
    [
        ("en", {"Last: Ana +15 unopposed", "🏆 Ana takes the pot."}),
        ("es", {"Antes: Ana +15 sin rival", "🏆 Ana se lleva el bote."}),
    ],
)
def test_a_win_without_a_showdown_is_told_as_its_net_gain(locale, said):
    assert said <= set(lines(dealt(3).play("100 fold fold"), locale))


@pytest.mark.parametrize(("locale", "said"), [("en", "#2 · prize 140"), ("es", "puesto 2 · premio 140")])
def test_a_prize_is_called_a_prize_and_the_places_give_net_gains(locale, said):
    table = tournament(4)
    event = {"is": "knocked-out", "player": 2, "place": 2, "chips": 140}
    assert words(table, event, locale).endswith(said)
    table.do(4, "leave").do(3, "leave").do(2, "leave")
    assert {"🥇 Ana +160", "🥈 Ben +40", "🥉 Cy −100"} <= set(lines(table, locale))


@pytest.mark.parametrize(
    ("locale", "line"), [("en", "Last: Ben +10 two pair"), ("es", "Antes: Ben +10 dobles")]
)
def test_a_showdown_stays_as_one_line_until_the_next_hand_is_over(locale, line):
    table = dealt(2).play("call" + " check" * 7)
    assert line not in lines(table, locale), "the seats tell it"
    assert line in lines(table.time_out(), locale)
    assert line in lines(table.play("call check check check").look(), locale)
    assert line not in lines(table.play("20 fold"), locale)


def test_the_last_hand_names_every_winner_of_a_split():
    hands, down = ("As Kh", "Ah Ks", "Qs Jh"), " check" * 10
    table = cash_table(500, 500, 500).deal(*hands).play("call call" + down)
    assert "Last: Ben +5 pair · Cy +5 pair" in lines(table.time_out())
    table = cash_table(500, 500).deal(*hands[:2]).play("all call")
    assert line_of("Ana", table).startswith("Ana ±0 pair")
    assert "Last: split pot, pair" in lines(table.time_out())
    assert "Antes: empate, pareja" in lines(table, "es")


def test_a_tournament_recalls_its_last_hand_too():
    assert "Last: Ben +10 unopposed" in lines(tournament(2).play("fold").time_out())


# Clocks and marks


@pytest.mark.parametrize(
    ("table", "english", "spanish"),
    [
        (lambda: Table().do(1, "open"), "Waits 2 min for a second player.", "Falta rival. Se espera 2 min."),
        (lambda: cash_table(500, 500), "Closes after 2 idle minutes.", "Cierra tras 2 min de espera."),
        (
            lambda: cash_table(500, 500).change_settings(turn_seconds=45).deal(),
            "Pot 15 · ⏱️ 45 s a turn",
            "Bote 15 · ⏱️ 45 s por turno",
        ),
        (lambda: dealt(2).play("fold"), "⏱️ 10 s between hands", "⏱️ 10 s entre manos"),
        (
            lambda: Table().do(1, "tournament"),
            "Closes if nobody joins for 2 min.",
            "Cierra si nadie llega en 2 min.",
        ),
    ],
)
def test_a_clock_gives_its_length_and_does_not_count_down(table, english, spanish):
    for locale, line in (("en", english), ("es", spanish)):
        shown = lines(table(), locale)
        assert line in shown
        assert "<t:" not in "".join(shown)


@pytest.mark.parametrize(
    ("locale", "seats"),
    [
        ("en", ["Ana (dealer) 500 · folded", "Ben · 495 · bet 5", "Di · 500 · waiting"]),
        ("es", ["Ana (botón) 500 · no va", "Ben · 495 · va 5", "Di · 500 · espera"]),
    ],
)
def test_a_seat_says_in_words_how_it_stands(locale, seats):
    table = dealt(3).play("fold").do(4, "join")
    assert set(seats) <= {line.removeprefix("▶️ ") for line in lines(table, locale)}
    assert dict(table.seen_by(1).statuses)[1].details["state"] == "folded"


@pytest.mark.parametrize(("locale", "word"), [("en", "· away"), ("es", "· ausente")])
def test_a_seat_says_that_its_player_is_away(locale, word):
    table = tournament(2).time_out().time_out().play("100").time_out()
    assert any(line.startswith("Ana") and line.endswith(word) for line in lines(table, locale))


def test_a_hand_of_ten_fits_a_phone_in_spanish_and_all_in_is_still_offered():
    table = dealt(10).play("call " * 9 + "check " * 31).time_out().play("40" + " call" * 7)
    names = dict.fromkeys(range(1, 11), "Maximiliano Fernández")
    assert [line for line in lines(table, "es", names) if len(line.replace("\ufe0f", "")) > 33] == []
    assert "All-in 485" in buttons(table, table.turn, "es")


@both_languages
@pytest.mark.parametrize("message", ["closed-with-tournament", "closed-with-cash-table", "sure-leave"])
def test_what_the_host_says_for_the_game_needs_no_details(message, locale):
    assert Table().game.texts(locale)(message)


# Prices


@pytest.mark.parametrize(("locale", "label"), [("en", "Join · 500"), ("es", "Sentarme · 500")])
def test_join_takes_what_it_says_before_a_hand_in_one_and_after_it(locale, label):
    for table in (cash_table(500, 500), dealt(9), dealt(2).play("fold")):
        assert buttons(table, 11, locale)[label].by(11, table).won[11] == -500


def test_join_never_takes_another_amount():
    table = cash_table(500, 500)
    join = buttons(table, 3)["Join · 500"]
    table.won[3] = 320 - WALLET
    with pytest.raises(Refused) as refused:
        join.by(3, table)
    assert [words(table, refused.value.said, locale) for locale in ("en", "es")] == [
        "That takes 500 chips, and you have 320. With `/holdem join` you can bring 200 to 320.",
        "Necesitas 500 fichas y tienes 320. Con `/holdem join` puedes traer de 200 a 320.",
    ]
    with pytest.raises(Refused) as refused:
        join.by(4, table.change_settings(largest_bet=300))
    assert refused.value.said == {"is": "no-bring-between", "least": 200, "most": 300}


def test_a_button_that_takes_no_chips_names_none():
    assert "Join" in buttons(Table().do(1, "tournament", entry=0), 2)
    practice = Table().do(1, "open", computers=1)
    assert buttons(practice, 2)["Join"].by(2, practice).won[2] == 0
    assert "Rematch" in buttons(everyone_leaves(practice), 1)


@pytest.mark.parametrize(
    ("locale", "join", "again"), [("en", "Join", "Rematch"), ("es", "Sentarme", "Revancha")]
)
def test_a_tournaments_buttons_name_its_entry(locale, join, again):
    table = Table().do(1, "tournament", entry=70)
    assert buttons(table, 2, locale)[f"{join} · 70"].by(2, table).won[2] == -70
    assert buttons(table.deal().do(2, "leave"), 3, locale)[f"{again} · 70"].arguments == {"entry": 70}


def test_all_in_names_the_chips_that_it_takes():
    table = dealt(2)
    assert buttons(table, 1)["All in 495"].by(1, table).stacks[1] == 0


@pytest.mark.parametrize(
    ("locale", "line", "refusal"),
    [
        ("en", "`/holdem join` takes 200 to 300.", "At this table you can bring 200 to 300 chips."),
        ("es", "`/holdem join`: de 200 a 300.", "A esta mesa puedes traer de 200 a 300 fichas."),
    ],
)
def test_the_limits_shown_and_refused_with_are_the_real_ones(locale, line, refusal):
    table = Table().change_settings(largest_bet=300).do(1, "open")
    assert line in lines(table, locale)
    assert "Join · 300" in buttons(table, 2)
    for chips in (199, 301, 2001):
        assert words(table, table.refusal(2, "join", chips=chips), locale) == refusal
    assert table.do(2, "join", chips=200).do(3, "join", chips=300).stacks == {1: 300, 2: 200, 3: 300}


def test_a_smallest_bet_above_all_that_the_blinds_allow_is_named():
    table = Table().change_settings(smallest_bet=2001)
    assert table.refusal(1, "open") == {"is": "no-blind-too-low", "chips": 2001, "most": 2000}
    assert table.change_settings(smallest_bet=2000).do(1, "open").stacks == {1: 2000}


def test_practice_chips_know_no_house_limits():
    table = Table().change_settings(largest_bet=300).do(1, "open", computers=1)
    assert table.do(2, "join", chips=2000).stacks == {1: 500, "computer-1": 500, 2: 2000}


# No button that can only refuse


def verbs(table, player):
    return {tap.verb for tap in buttons(table.look(), player).values()}


@pytest.mark.parametrize("opening", ["open", "tournament"])
def test_there_is_no_deal_for_one_player_and_no_join_for_an_eleventh(opening):
    table = Table().do(1, opening)
    assert verbs(table, 1) == {"join", "leave"}
    for player in range(2, 10):
        assert "deal" in verbs(table.do(player, "join"), 1)
    assert "join" in verbs(table, 10)
    assert "join" not in verbs(table.do(10, "join"), 11)
    assert "join" not in verbs(table.deal(), 11)


@pytest.mark.parametrize("opening", ["open", "tournament"])
def test_the_house_and_a_break_take_away_the_buttons_that_they_would_refuse(opening):
    def table():
        return Table().do(1, opening).do(2, "join")

    assert verbs(table().change_settings(betting=False), 1) == {"leave"}
    assert verbs(table().change_settings(gifts=False), 1) == {"leave"}
    assert verbs(table().change_settings(largest_bet=99), 1) == {"deal", "leave"}
    on_a_break = table()
    on_a_break.breaks = {2}
    assert verbs(on_a_break, 1) == {"join", "leave"}


def test_a_table_that_closes_because_betting_is_off_offers_no_rematch():
    assert buttons(dealt(2).play("fold").change_settings(betting=False).time_out(), 1) == {}


def test_leave_is_for_the_seated_and_asks_first_if_it_gives_up_a_hand_or_a_tournament():
    def asking(table):
        leaves = {player: buttons(table, player).get("Leave") for player in range(1, 6)}
        return {player: tap.asks_first for player, tap in leaves.items() if tap}

    assert asking(dealt(3).play("fold all").do(4, "join")) == {1: False, 2: False, 3: True, 4: False}
    assert asking(dealt(2).play("fold")) == {1: False, 2: False}
    assert asking(tournament(3).do(3, "leave")) == asking(tournament(2).play("fold")) == {1: True, 2: True}
