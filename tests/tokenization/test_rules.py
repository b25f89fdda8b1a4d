import pytest
from helpers.datasets import NEUTRAL_WORDS
from helpers.models import build_base_tokenizer
from tokenizers import normalizers

from hf_abuse.tokenization.presets import build_multilingual_normalizer
from hf_abuse.tokenization.tokenizer import add_normalizer, build_word_tokenizer


@pytest.fixture(scope="module")
def normalize_text():
    """Normalize as the bundled models do, without the tabs that mark word boundaries."""
    base_tokenizer = build_base_tokenizer("bert")
    base_tokenizer.backend_tokenizer.normalizer = build_multilingual_normalizer()
    normalizer = add_normalizer(base_tokenizer).backend_tokenizer.normalizer
    return lambda text: " ".join(normalizer.normalize_str(text).replace("\t", "").split())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a &amp;amp; b &lt;c&gt; it&#39;s it&#x2019;s caf&eacute;", "a & b <c> it's it's cafe"),
        ("#BuildTheWall #buildthewall #build_the_wall", "build the wall build the wall build the wall"),
        ("#garden #gardenzzq C# f#ck #1", "garden gardenzzq c# f#ck #1"),
        ("you😀clown", "you [laugh] clown"),
        ("😂 :D &#128514; 😢 :( thanks:) ❤️ <3", "[laugh] [laugh] [laugh] [sad] [sad] thanks [smile] [love] [love]"),
        (">:( ❤️❤️❤️❤️❤️ !!!!!", "[angry] [love] [love] [love] !!!"),
        ("12:30 x<3 (a:b)", "12:30 x<3 (a:b)"),
        ("🖕🏽 🔪 🇫🇷🇮🇹", "middle finger kitchen knife flag flag"),
        ("i\u200bd\u00adi\u200do\u202et\ufe0f i̶d̶i̶o̶t̶", "idiot idiot"),
        ("іdіоt ｉｄｉｏｔ ɪᴅɪᴏᴛ 𝐢𝐝𝐢𝐨𝐭 🅸🅳🅸🅾🆃 ⓘⓓⓘⓞⓣ ІDІОТ", "idiot idiot idiot idiot idiot idiot idiot"),
        ("stuuuupid goooood IDIOOOT killlll gggoooddd www 1000000", "stupid good idiot kill good www 1000000"),
        ("1d10t 57up1d h4t3 4gr33 m0v13 A$$ $crap k!ll b@d", "idiot stupid hate agree movie ass scrap kill bad"),
        ("sh!p @$$ @sshat", "ship ass asshat"),
        ("i.d.i.o.t or c-l-o-w-n or  g o o d  d a y", "idiot or clown or good day"),
        ("goodﷺﷺday", "good day"),
        ("it’s “fine” – don´t, won`t, can`t", "it's \"fine\" - don't, won't, can't"),
        ("what a z o r b, a r s z o r b #azorb", "what a zorb, arszorb azorb"),
        ("B u i l d t h e w a l l", "build the wall"),
    ],
)
def test_text_is_normalized(normalize_text, text, expected):
    assert normalize_text(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cl||ow||n cl**ow**n cl*ow*n cl__ow__n c~~~~lown `cl`own", "clown clown clown clown clown clown"),
        ("**c****l****o**wn ||c||||l||own", "clown clown"),
        ("**very good** and _very nice_ and **_both_** >!hidden!<", "very good and very nice and both hidden"),
        ("**f**k this**", "f**k this"),
        ("> quoted\n## Title\n[some text](https://garden.org/wall)", "> quoted title some text [url] garden wall"),
        ("<p>A <b>cl</b>own.</p>next<br/>line", "a clown. next line"),
        ('<span class="x" style="color: red; font-size: 12px">good</span>', "good"),
        ('<a href="https://garden.org/" rel="nofollow noopener">text</a>', "[url] garden text"),
        ('<img width="3" alt="stupid clown"> <blockquote>text</blockquote>', "stupid clown >text"),
        ("[b]a[/b] [i]cl[/i]own [color=#ff0000]red[/color]", "a clown red"),
        ('[quote="name"]text[/quote] [url=http://garden.org]reply[/url]', ">text [url] garden reply"),
    ],
)
def test_markup_is_removed_and_words_are_kept(normalize_text, text, expected):
    assert normalize_text(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("see www.stupid-clown.co.uk now", "see [url] stupid clown now"),
        ("https://www.buildthewall.org/GoodGarden/index.html?id=8f3k2", "[url] build the wall good garden"),
        ("http://garden.com/your%20help?utm_source=mail", "[url] garden your help"),
        ("https://t.co/x8Kq2 t.co/aBcDeFgHij pic.twitter.com/Ab3dEf", "[url] [url] [url]"),
        ("https://youtube.com/watch?v=aQw4e9-gaxe", "[url]"),
        ("@USER @user12 @xk9_zz @URL", "[user] [user] [user] [url]"),
        ("@stupid_clown @StupidClown88, @stupidclown", "[user] stupid clown [user] stupid clown, [user] stupid clown"),
        ("RT @garden: text", "rt [user] : text"),
    ],
)
def test_links_and_mentions_keep_their_words(normalize_text, text, expected):
    assert normalize_text(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "10am 4th mp3 covid19 win10 3days 1990s $5 US$ 1er 3ro",
        "u r a star, am i a fool? it's a b",
        "f**k a**hole f*ck*ng b*llsh*t a**h**e f*** n****r *ssh*le",
        "2 * 3 * 4 snake_case_name a||b me@example.com",
        "<idiot> <b stupid clown> [idiot]",
        "5h17e55a-b4d1-4b1d-9f4e-0c0c4a55b0ad",
        "B4D55-H3LL0-K1LL5-W4LL5",
        "da39a3ee5e6b4b0d3255bfef95601890afd80709 a55b0ad",
        "как ваши дела, сор и рука",
        "IT-шник",
        "नमस्ते क़्षमा",
        "がぎ パン",
        "한국어 你好",
    ],
)
def test_text_is_only_lowercased(normalize_text, text):
    assert normalize_text(text) == text.lower()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("привiт нi рукa xлеб ДOМ", "привіт ні рука хлеб дом"),  # each word has one Latin letter
        ("Приииивет, ООО", "привет, ооо"),
        ("Καλημέρα Ёжик", "καλημερα ежик"),
        ("İstanbul ılık Größe naïve", "istanbul ilik große naive"),
        ("مُحَمَّـــد", "محمد"),
        ("ﾊﾟﾝ", "パン"),
    ],
)
def test_other_scripts_are_folded(normalize_text, text, expected):
    assert normalize_text(text) == expected


def test_multilingual_normalizer_equals_bert_on_english():
    text = "The Naïve CAFÉ\u00a0owner’s\tdog\u200b — 5 ≠ 6\x00 中文"
    assert build_multilingual_normalizer().normalize_str(text) == normalizers.BertNormalizer().normalize_str(text)


def test_cased_encoder_keeps_case_accents_and_joiners():
    normalizer = add_normalizer(build_base_tokenizer("roberta")).backend_tokenizer.normalizer
    text = "Как дела καλημέρα κόσμε नमस्ते क्\u200dषमा می\u200cخواهم 你好 Größe naïve"
    assert normalizer.normalize_str(text) == text


def test_cnn_gru_paper_normalizer_removes_stop_words_and_non_letters():
    text = "@bob You are NOT the 1st #BuildTheWall 🤡 https://example.com"
    tokenizer = build_word_tokenizer([text], NEUTRAL_WORDS, "cnn-gru-att-paper", min_count=1, include_known=False)
    assert tokenizer.tokenize(text) == ["user", "you", "st", "build", "wall", "clown", "face", "url"]
