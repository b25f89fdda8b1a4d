"""Rules for emoji and emoticons: one token per emotion, as in section 3.2 of CRAB, and names for the other emoji."""

import re
from typing import NamedTuple

from emoji import EMOJI_DATA

from hf_abuse.tokenization.builders import Rule

from .markup import build_numeric_entity_pattern


class Emotion(NamedTuple):
    emoji: str
    emoticon_pattern: str


EMOTIONS = {
    "[laugh]": Emotion("😂🤣😆😹😁😄😃😀😸", r"[:=]-?D{1,20}|xD{1,20}|XD{1,20}"),
    "[smile]": Emotion("🙂😊☺😇😌🤗😺🥳😎", r"[:=]-?[)\]]{1,20}|\(-?:|\^_{0,20}\^"),
    "[love]": Emotion("❤♥😍🥰😘😗😙😚😻💕💖💗💓💞💘💝💙💚💛💜🧡🖤🤍🤎❣", r"<3{1,20}|:-?\*"),
    "[wink]": Emotion("😉😜😝😛😋🤪😏", r";-?[)D]{1,20}|[:;]-?[pP]"),
    "[sad]": Emotion("😢😭😞😔😟🙁☹😥😿😩😫😣😖🥺💔", r"(?<!>)[:=]'?-?\({1,20}|T_T|</3"),
    "[angry]": Emotion("😠😡🤬😤👿😾💢", r">:-?\({1,20}"),
    "[disgust]": Emotion("🤢🤮", r"D-?:<"),
    "[shock]": Emotion("😮😯😲😳😱😨😰😧😦🙀🤯", r":-?[oO]|o_[oO]|O_[oO]"),
    "[doubt]": Emotion("🙄😒😑😐🤨🤔😕", r":-?[/\\|]|-_{1,20}-"),
}

FLAG_NAMES = dict.fromkeys(map(chr, range(0x1F1E6, 0x1F200)), " flag ")  # by regional indicator


def build_emotion_rules() -> list[Rule]:
    """Replace emoticons and the entities of emoji."""
    # After a letter, only a colon or a semicolon starts an emoticon: "thanks:)" has one, and "x<3" does not.
    start = r"(?:(?<![\w>])|(?<=[a-z])(?=[:;]-?[()]))"
    return [
        *(Rule(emotion.emoticon_pattern, f" {token} ", start, r"(?![\w/])") for token, emotion in EMOTIONS.items()),
        *(
            Rule(f"&{build_numeric_entity_pattern(emotion.emoji)}", f" {token} ", "(?=&)")
            for token, emotion in EMOTIONS.items()
        ),
        Rule(r"&#(?:[89]\d{3}|10\d{3}|6503\d|12\d{4}|[xX](?:2\h{3}|1[fF]\h{3}));", " "),
    ]


def build_repetition_rules() -> list[Rule]:
    """Shorten a run of one emoji or punctuation mark to three, and a flag to its first regional indicator."""
    modifiers = r"[\uFE0F\p{Emoji_Modifier}]{0,2}"
    return [
        Rule(rf"(?<symbol>[!?.\p{{Extended_Pictographic}}])(?=(?:{modifiers}\k<symbol>){{3}}){modifiers}"),
        Rule(r"\p{Regional_Indicator}\K\p{Regional_Indicator}"),
    ]


def get_emotion_tokens() -> dict[str, str]:
    """Map the emoji of each emotion to its token. Spaces separate the token from adjacent words."""
    return {emoji: f" {token} " for token, emotion in EMOTIONS.items() for emoji in emotion.emoji}


def get_emoji_names() -> dict[str, str]:
    """Map each one-character emoji to its name."""
    return {
        emoji: f" {' '.join(re.findall('[a-z0-9]+', data['en'].lower()))} "
        for emoji, data in EMOJI_DATA.items()
        if len(emoji) == 1 and emoji not in "©®™‼⁉"
    }
