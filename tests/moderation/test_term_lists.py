import pytest


@pytest.mark.parametrize(
    ("term", "occurrence"),
    [
        *(
            ("zorblax", spelling)
            for spelling in ["ZORBLAX", "z0rbl4x", "zooorblaxxx", "z o r b l a x", "z.o.r.b.l.a.x", "zоr\u200bblаx"]
        ),
        ("zorblax", "ｚｏｒｂｌａｘ"),
        ("zorblax", "zor**bl**ax"),
        ("Z0RBLAX", "zorblax"),
        ("scumbag", "s c u m b a g"),
        ("1488", "1488"),
        ("1488", "1 4 8 8"),
        ("14/88", "14/88"),
        ("kkk", "KKK"),
        ("blue moon", "Blue  Moon"),
        ("blue moon", "blue-moon"),
        ("c++", "C++"),
        ("🐒", "🐒"),
        ("👌", "👌🏻"),
        ("@troll", "@Troll"),
        ("bad.example", "bad.example"),
        ("cabrón", "CABRON"),
        ("дурак", "ДУРАК"),
        ("дурак", "дypaк"),
        ("дурак", "д у р а к"),
        ("حمار", "حِمَار"),
        ("कमीना", "कमीना"),
    ],
)
def test_blocklist_term_is_blocked_and_masked(moderate_text, term, occurrence):
    decision = moderate_text(f"😀 that was {occurrence}, right?", blocklist=[term])
    mask = "".join(character if character.isspace() else "█" for character in occurrence)
    assert (decision.action, decision.reasons) == ("block", [f"blocklist: {term}"])
    assert decision.masked_text == f"😀 that was {mask}, right?"


@pytest.mark.parametrize(
    ("term", "text", "expected_text"),
    [
        ("傻瓜", "你是傻瓜吗", "你是██吗"),
        ("ばか", "おまえはばかだ", "おまえは██だ"),
        ("バカ", "君はバカだ", "君は██だ"),
        ("바보", "이 바보야", "이 ██야"),
        ("โง่", "คนโง่มาก", "คน███มาก"),
        ("zorblax", "你是zorblax吗", "你是███████吗"),
        ("zorblax", "the zorblax's day", "the ███████'s day"),
        ("zorblax", "<i>zorblax</i>", "<i>███████</i>"),
        ("scumbag", "#scumbag", "#███████"),
        ("bad.example", "https://www.bad.example/page", "https://www.███████████/page"),
    ],
)
def test_blocklist_term_is_matched_without_spaces(moderate_text, term, text, expected_text):
    assert moderate_text(text, blocklist=[term]).masked_text == expected_text


@pytest.mark.parametrize(
    ("term", "text"),
    [
        ("cunt", "Scunthorpe"),
        ("cunt", "S c u n t h o r p e"),
        ("ass", "a classic assassin, as stated"),
        ("1488", "order 214880 costs 14.88"),
        ("hell", "he'll come"),
        ("don", "I don't"),
        ("scumbag", "pond scum, bag it; scum bag"),
        ("the rapist", "my therapist"),
        ("blue moon", "It was blue. Moon rocks are not."),
        ("c++", "plan c"),
        ("kkk", "k thanks"),
        ("🐒", "a monkey"),
        ("😡", "🤬"),
        ("face", "🙄"),
        ("@troll", "@friend, a troll"),
        ("https://bad.example", "https://good.example is not bad"),
        ("バカ", "バカンス"),
        ("시발", "시발점"),
        ("дура", "процедура"),
        ("कम", "कमीना"),
    ],
)
def test_blocklist_term_does_not_match_other_words(moderate_text, term, text):
    decision = moderate_text(text, blocklist=[term])
    assert (decision.action, decision.masked_text) == ("allow", text)


@pytest.mark.parametrize(
    ("text", "expected_action", "expected_text"),
    [
        ("go to the Bomb Site", "allow", "go to the Bomb Site"),
        ("go to the b0mb site", "allow", "go to the b0mb site"),
        ("go to the bomb site, clown", "review", "go to the bomb site, █████"),
        ("bomb site!idiot", "block", "bomb site!█████"),
        ("bomb the bomb site", "block", "████ the bomb site"),
        ("bomb sites", "block", "████ sites"),
        ("bomb site admin", "block", "bomb ████ █████"),
    ],
)
@pytest.mark.parametrize("blocklist", [["site admin"], ["site admin", "bomb"]])
def test_allowlist_exempts_only_its_phrase(moderate_text, blocklist, text, expected_action, expected_text):
    decision = moderate_text(text, allowlist=["bomb site"], blocklist=blocklist)
    assert (decision.action, decision.masked_text) == (expected_action, expected_text)


def test_allowlist_never_raises_score(moderate_text):
    assert moderate_text("idi nice day ot", allowlist=["nice day"]).scores == moderate_text("idi nice day ot").scores
