import pytest

PARENT = "Read the rules. Shut up, you **idiot**!\nI have told you twice."


@pytest.mark.parametrize(
    "reply",
    [
        "> shut up you idiot\nThat was uncalled for.",
        "&gt; Shut up, you idiot!\r\n\r\nThat was uncalled for.",
        "> Shut up,\n> you\n> idiot\nThat was uncalled for.",
        "> idiot\nThat was uncalled for.",
        "> Shut up, you idiot! That was uncalled for.",
        "> Read the rules … up, you idiot\nNo.",
        "Sam wrote: > shut up you idiot",
        '[quote="sam"]Shut up, you idiot![/quote] That was uncalled for.',
        "<blockquote><p>Shut up, you idiot!</p></blockquote> That was uncalled for.",
        'Saying "you idiot" was uncalled for.',
        "Saying “shut up you idiot” was uncalled for.",
        "Saying 'shut up you idiot' wasn't nice.",
        "「you idiot」はひどい",
    ],
)
def test_quote_from_parent_does_not_count(moderate_text, reply):
    assert moderate_text(reply).action == "block"
    decision = moderate_text(reply, PARENT)
    assert (decision.action, decision.masked_text) == ("allow", reply)


@pytest.mark.parametrize(
    "reply",
    [
        "shut up you idiot",
        "> you are an idiot\nThat was uncalled for.",
        "> shut up you idiot\nYou are the idiot.",
        "> Read the rules.\n> What an idiot.",
        "> Read the rules, idiot",
        "> you\n> have\n> idiot",
        'You are the "idiot" here.',
        '"rules" "you idiot"',
        "[quote you are an idiot]Read the rules.[/quote]",
        "<q you are an idiot>Read the rules.</q>",
    ],
)
def test_text_that_is_not_quoted_from_parent_counts(moderate_text, reply):
    assert moderate_text(reply, PARENT).action == "block"


def test_only_own_text_is_masked(moderate_text):
    assert moderate_text("> you idiot\nYou clown.", PARENT).masked_text == "> you idiot\nYou █████."


def test_quoted_blocklist_term_is_masked_but_does_not_block(moderate_text):
    decision = moderate_text("> you zorblax\nReported.", "you zorblax", blocklist=["zorblax"])
    assert (decision.action, decision.masked_text) == ("allow", "> you ███████\nReported.")
