import csv
import gzip
import io
import json
import logging
import zipfile

import openpyxl
import pytest
from helpers.datasets import build_parquet, build_workbook
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from hf_abuse import InputError
from hf_abuse.io.readers import open_table
from hf_abuse.io.streams import MAX_ROW_CHARACTERS
from hf_abuse.io.table import ReadOptions


@pytest.fixture(scope="module")
def read_table(tmp_path_factory):
    directory = tmp_path_factory.mktemp("reading")

    def read_table(content, name="posts.csv", **options):
        (directory / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        with open_table(str(directory / name), ReadOptions(**options)) as table:
            table.rows = list(table.rows)
        return table

    return read_table


@pytest.fixture(scope="module")
def read_texts(read_table):
    def read_texts(*arguments, **options):
        rows = read_table(*arguments, **options).rows
        assert [row.error_message for row in rows] == [None] * len(rows)
        return [row.text for row in rows]

    return read_texts


def get_case_id(value):
    return value[:40] if isinstance(value, str) else type(value).__name__


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'id,text\n1,"café, NA"\n2,007\n'),
        ("a.csv", '\ufeffid,text\r\n1,"café, NA"\r\n\r\n,\r\n2,007'),
        ("a.csv", 'id,text\r1,"café, NA"\r2,007\r'),
        ("a.csv", "sep=;\nid; Text \n1;café, NA\n2;007\n"),
        ("a.csv", 'Export of posts,\n\nid,Comment_Text,\n1,"café, NA",\n2,007\n'),
        ("a.csv", 'Report,Jan 2024\nid,text\n1,"café, NA"\n2,007\n'),
        ("a.csv", 'Report,Jan 2024\nforum,commentText\nx,"café, NA"\ny,007\n'),
        ("a.csv", "Report;January;draft\nOwner;Trust\nauthor;comment\nx;café, NA\ny;007\n"),
        ("a.csv", 'Report,January\n\nforum,text\nx,"café, NA"\ny,007\n'),
        ("a.txt", "id\ttext\n1\tcafé, NA\n2\t007\n".encode("utf-16")),
        ("a.txt", "id\ttext\n1\tcafé, NA\n2\t007\n".encode("utf-16-le")),
        ("a.csv", 'id, text\n1, "café, NA"\n2, 007\n'),
        ("a.txt", "café, NA\n007\n"),
        ("a.tsv", "text\ncafé, NA\n007\n"),
        ("a.csv.gz", gzip.compress('text\n"café, NA"\n007\n'.encode())),
        ("a.jsonl", '{"text": "café, NA"}\n\n{"n": 1, "text": "007"}\n'),
        ("a.csv", "Id;Beitrag;Label\n1;café, NA;x\n2;007;y\n".encode("cp1252")),
        ("a.json", '{"text": "café, NA"}\n{"text": "007"}\n'),
        ("a", '[\n  {"text": "café, NA", "n": NaN},\n  {"text": "007"}\n]'),
        ("a.json", '["café, NA", "007"]'.encode("utf-16")),
        ("a.json", '{"count": 2, "message": "done", "posts": [{"body": "café, NA"}, {"body": "007"}]}'),
        ("a.json", '{"id": {"0": 1, "1": 2}, "text": {"0": "café, NA", "1": "007"}}'),
        ("a.json", '{"text": ["café, NA", "007"]}'),
        ("a.json", '{"a": {"text": "café, NA"}, "b": {"text": "007"}}'),
        ("a.json", '{"columns": ["text"], "index": [0, 1], "data": [["café, NA"], ["007"]]}'),
        ("a.xlsx", build_workbook({"A": [["Read me"]], "B": [["Export"], [], ["Text "], ["café, NA"], [], ["007"]]})),
        ("a.xlsx", build_workbook({"A": [["Report", "Jan 2024"], ["id", "text"], [1, "café, NA"], [2, "007"]]})),
        ("a.csv", gzip.compress(build_parquet({"text": ["café, NA", "007"]}))),
        ("a", '{"Body": "café, NA"}\n{"Body": "007"}\n'),
    ],
    ids=get_case_id,
)
def test_format_variants_give_the_same_texts(read_texts, name, content):
    assert read_texts(content, name) == ["café, NA", "007"]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1251", "ты идиот"),
        ("cp1251", "дурак"),
        ("koi8-r", "спасибо за помощь"),
        ("mac_roman", "tu es complètement débile"),
        ("mac_roman", "you’re an idiot"),
        ("cp1252", "you’re an “expert”"),
        ("cp1252", "schöne Grüße"),
        ("cp1252", "I don’t know"),
        ("cp1252", "it’s fine"),
        ("cp1252", "så dum"),
        ("cp1250", "dziękuję, że jesteś"),
        ("cp1253", "είσαι ηλίθιος"),
        ("cp932", "ありがとうございます"),
        ("gbk", "你是个白痴"),
        ("utf-32", "clown 😀"),
    ],
)
def test_encoding_is_detected(read_texts, encoding, text):
    assert read_texts(f"id;text\n1;{text}\n2;ok\n".encode(encoding)) == [text, "ok"]


@pytest.mark.parametrize(
    ("encoding", "text"), [("utf-8", "naïve 😀"), ("cp1252", "naïve café"), ("cp1251", "ты идиот")]
)
@pytest.mark.parametrize("compress", [bytes, gzip.compress])
def test_encoding_is_detected_from_a_late_non_ascii_character(read_texts, encoding, text, compress):
    content = "text\n" + f"{'plain ascii ' * 100}\n" * 1000 + text
    assert read_texts(compress(content.encode(encoding)))[-1] == text


def test_one_corrupt_line_does_not_change_the_encoding_of_the_others(read_table):
    first, second = read_table("text\nschöne Grüße\n".encode() + b"caf\xe9\n").rows
    assert first.text == "schöne Grüße"
    assert "`encoding`" in second.error_message


def test_explicit_encoding_overrides_detection(read_texts):
    assert read_texts("text\nпривет\n".encode("cp1251"), encoding="latin-1") == ["ïðèâåò"]


@pytest.mark.parametrize(
    ("name", "invalid_row", "expected_message"),
    [
        ("a.csv", b'2,"never closed', "quote"),
        ("a.csv", b"2,one, two", "3 cells"),
        ("a.csv", b"2", "no 'text'"),
        ("a.csv", b"2," + b"x" * 100_001, "100,000"),
        ("a.csv", b"2," + b"x" * 2 * MAX_ROW_CHARACTERS, "2,000,000"),
        ("a.jsonl", b'{"text": ', "JSON"),
        ("a.jsonl", b"[" * 500_000, "JSON"),
        ("a.jsonl", b'{"text": null}', "no 'text'"),
        ("a.jsonl", b'{"text": NaN}', "no 'text'"),
        ("a.jsonl", b'{"text": ["a"]}', "list"),
    ],
    ids=get_case_id,
)
def test_invalid_row_has_its_line_number_and_does_not_affect_others(read_table, name, invalid_row, expected_message):
    prefix, suffix = (
        (b'id,text\n1,"a\nb"\n', b"\n3,c\n") if name == "a.csv" else (b'\n\n{"text": "a\\nb"}\n', b'\n{"text": "c"}')
    )
    first, second, third = read_table(prefix + invalid_row + suffix, name).rows
    assert (first.text, second.number, third.text, third.number) == ("a\nb", 4, "c", 5)
    assert expected_message in second.error_message


def test_jsonl_may_start_with_rows_that_have_no_text(read_table):
    rows = read_table('{oops\n{"type": "header"}\n{"body": "hello there"}\n', "a.jsonl").rows
    assert [row.text for row in rows] == ["", "", "hello there"]
    assert rows[0].fields == {"body": "{oops"}


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        ("id,words\n1,a\n", "'id', 'words'"),
        ("post,comment\na,b\n", "More than one column"),
        ("id,text,text\n1,a,b\n", "More than one column"),
        ("id,post,comment_body\n1,Weekly thread,you idiot\n", "More than one column"),
        ("post,reply\n1001,you idiot\n", "'post' contains identifiers"),
        ("id,post\n1,1001\n2,1002\n3,1003\n", "'post' contains identifiers"),
        ("id,date,label\n1,5 May 2024,ok\n", "No column"),
        ("review\nhello\ncomment\nthere\n", "No column"),
        ("1,hello\n2,text\n3,there\n", "No column"),
        ("forum,words\nx,hello\ny,text\nz,there\n", "No column"),
        ('[\n  {"text": "a"},\n  {"text": ', "Item 2 of the JSON array is invalid"),
        ('{\n"columns": ["text"], "data": null}', "No column"),
        ('[{"text": "a"}] [{"text": "b"}]', "extra data"),
        ('{\n"train": [{"text": "a"}], "test": [{"text": "b"}]}', "several lists"),
        (b"PK\x03\x04....", "not a supported xlsx"),
        (b"\xd0\xcf\x11\xe0....", "unsupported format"),
        (gzip.compress(b"text\nhello\n" * 99)[:-9], "corrupt"),
        (build_parquet({"text": ["a"]})[:-9], "corrupt"),
        (build_workbook({"May": [["text"], ["a"]], "June": [["text"], ["b"]]}), "'May', 'June'. Select one with `sh"),
        (build_workbook({"May": [["id", "words"], [1, "a"]]}), "'id', 'words'"),
    ],
    ids=get_case_id,
)
def test_ambiguous_or_corrupt_file_raises_input_error(read_table, content, expected_message):
    with pytest.raises(InputError, match=expected_message):
        read_table(content)


@pytest.mark.parametrize("identifier", ["1001", "t3_abc", "p7", "weekly-thread", "https://example.com/p", ""])
@pytest.mark.parametrize("column", ["comment_body", "review_text", "commentText"])
def test_column_of_identifiers_is_not_the_text(read_texts, identifier, column):
    assert read_texts(f"id,post,{column}\n1,{identifier},you idiot\n") == ["you idiot"]
    assert read_texts(json.dumps({"id": 1, "post": identifier, column: "idiot"}), "a.jsonl") == ["idiot"]


@pytest.mark.parametrize("column_name", ["userreply", "user_reply", "USER REPLY"])
def test_requested_column_matches_in_any_case_convention(read_texts, column_name):
    assert read_texts("text,userReply\na,b\n", text_column=column_name) == ["b"]


def test_post_that_is_a_link_is_the_text(read_texts):
    assert read_texts("author,body\nA Reader,https://example.com\n") == ["https://example.com"]


def test_name_priority_decides_between_columns_of_prose(read_texts):
    assert read_texts("id,comment,parent_text\n1,you idiot,nice day\n") == ["you idiot"]


@pytest.mark.parametrize(
    ("name", "template"),
    [
        ("a.tsv", "id\ttext\n1\t{}\n2\t{}\n3\t{}\n"),
        ("a.tsv", "text\n{}\n{}\n{}\n"),
        ("a.tsv", "text\tauthor\n{}\tx\n{}\ty\n{}\tz\n"),
        ("a.tsv", "author\ttext\tlikes\nx\t{}\t4\n\ny\t{}\t\nz\t{}\t9\n"),
        ("a.csv", "id,text\n1,{}\n2,{}\n3,{}\n"),
    ],
)
def test_unbalanced_quotes_do_not_merge_rows(read_texts, name, template):
    texts = ['"you said', "nice day", 'he is 6 foot 2"']
    assert read_texts(template.format(*texts), name) == texts


@pytest.mark.parametrize(
    ("name", "template"), [("a.tsv", "id\ttext\n1\t{}\n"), ("a.csv", "id,text\n1,{}\n"), ("a.csv", "text\n{}\n")]
)
def test_quoted_line_break_stays_in_its_row(read_texts, name, template):
    assert read_texts(template.format('"I paid\n5,000"'), name) == ["I paid\n5,000"]


def test_unquoted_tsv_and_repeated_column_names(read_table):
    (row,) = read_table('id\tid\ttext\n1\t2\t"Hi" she said\n', "a.tsv").rows
    assert row.fields == {"id": "1", "id_2": "2", "text": '"Hi" she said'}


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.text('ab ",;|\t\n\r\\é😀\u2028\x00', max_size=12), min_size=1), st.sampled_from(",;\t|"))
def test_arbitrary_texts_round_trip(read_texts, texts, delimiter):
    csv.writer(content := io.StringIO(), delimiter=delimiter).writerows([("id", "text"), *enumerate(texts)])
    assert read_texts(content.getvalue()) == texts
    lines = "".join(json.dumps({"text": text}, ensure_ascii=False) + "\n" for text in texts)
    assert read_texts(lines, "a.jsonl") == texts
    assert read_texts(json.dumps([{"text": text} for text in texts], indent=1), "a.json") == texts


def test_json_array_is_read_across_chunk_boundaries(read_texts):
    texts = [f"post {number} é" for number in range(10_000)]
    assert read_texts(json.dumps([{"text": text} for text in texts]), "a.json") == texts


def test_non_string_cells_are_read_as_text(read_texts):
    rows = [["text", "n"], ["=SUM(1,2)", 1], [True, 2], [7, 3], [None, 4], ["a_x000D_\nb", 5]]
    content = build_workbook({"Other": [["text"], ["no"]], "Posts": rows})
    assert read_texts(content, "a.xlsx", sheet="posts") == ["=SUM(1,2)", "true", "7", "", "a\r\nb"]


@pytest.mark.parametrize(("header", "state"), [("Beitrag", "visible"), ("text", "hidden")])
def test_unread_sheet_with_texts_is_an_omission(read_table, header, state):
    sheets = {"May": [["text"], ["hello"]], "June": [[header], ["you idiot"]], "Empty": []}
    workbook = openpyxl.load_workbook(io.BytesIO(build_workbook(sheets)))
    workbook["June"].sheet_state = state
    workbook.save(content := io.BytesIO())
    (omission,) = read_table(content.getvalue(), "a.xlsx").omissions
    assert "'June'" in omission
    assert read_table(content.getvalue(), "a.xlsx", sheet="May").omissions == []


def test_documentation_sheet_is_logged_but_is_not_an_omission(read_table, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("hf_abuse"), "handlers", [caplog.handler])
    content = build_workbook({"Notes": [["Export"], ["Do not share"]], "May": [["text"], ["hello"]]})
    assert read_table(content, "a.xlsx").omissions == []
    assert "'Notes' is skipped" in caplog.text


def test_rows_appended_after_opening_are_not_read(tmp_path):
    (path := tmp_path / "a.csv").write_text("text\nhello\n")
    with open_table(str(path), ReadOptions()) as table, path.open("a") as file:
        print("appended", file=file, flush=True)
        assert [row.text for row in table.rows] == ["hello"]


def build_raw_workbook(rows, strings):
    """Return a workbook from the XML of its rows and of its shared strings."""
    source = zipfile.ZipFile(io.BytesIO(build_workbook({"A": [["text"]]})))
    members = {name: source.read(name).decode() for name in source.namelist()}
    namespace = f'xmlns="{SHEET_MAIN_NS}"'
    members["xl/worksheets/sheet1.xml"] = f"<worksheet {namespace}><sheetData>{rows}</sheetData></worksheet>"
    members["xl/sharedStrings.xml"] = f"<sst {namespace}>{''.join(f'<si>{item}</si>' for item in strings)}</sst>"
    override = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/></Types>'
    members["[Content_Types].xml"] = members["[Content_Types].xml"].replace("</Types>", override)
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


def test_shared_strings_join_rich_text_runs_and_keep_escaped_underscores(read_texts):
    strings = ["<t>text</t>", "<r><t>you </t></r><r><t>idiot</t></r><rPh><t>ruby</t></rPh>", "<t>_x005F_x0041_</t>"]
    rows = "".join(f'<row><c t="s"><v>{index}</v></c></row>' for index in range(len(strings)))
    assert read_texts(build_raw_workbook(rows, strings), "a.xlsx") == ["you idiot", "_x0041_"]


def test_formula_is_read_as_its_result_unless_it_is_a_post(read_table):
    rows = """
        <row r="1"><c r="A1" t="s"><v>0</v></c><c r="C1" t="s"><v>1</v></c></row>
        <row r="2"><c r="A2"><f>1+1</f><v>2</v></c><c r="C2" t="str"><f>LOWER("HI")</f><v>hi</v></c></row>
        <row r="9"><c r="C9" t="e"><f>idiot</f><v>#NAME?</v></c></row>
    """
    first, second = read_table(build_raw_workbook(rows, ["<t>n</t>", "<t>text</t>"]), "a.xlsx").rows
    assert (first.fields, second.number, second.text) == ({"n": 2, "": None, "text": "hi"}, 9, "=idiot")


def test_corrupt_sheet_raises_input_error(read_table):
    with pytest.raises(InputError, match="sheet 'A' is corrupt"):
        read_table(build_raw_workbook('<row><c t="s"><v>7</v></c></row>', []), "a.xlsx")


@pytest.mark.parametrize(
    "rows",
    [
        [["Content", "Jan 2024"], ["id", "text"], ["1", "hello there"]],
        [["Post", "Weekly summary"], [], ["id", "comment"], ["1", "hello there"]],
        [["Comment"], ["id", "text"], ["1", "hello there"]],
        [["Category", "All forums"], ["id", "text"], ["1", "hello there"]],
        [["Report", "January"], ["Text", "Notes"], ["hello there", "x"]],
        [["Exported by", "Ops"], ["Date", "2024-01-02"], ["comment", "q1"], ["hello there", "1"]],
        [["Moderation export"], ["comment"], ["hello there"]],
    ],
)
def test_title_is_not_read_as_header(read_texts, rows):
    assert read_texts("".join(",".join(row) + "\n" for row in rows)) == ["hello there"]
    assert read_texts(build_workbook({"A": rows}), "a.xlsx") == ["hello there"]


def test_data_row_with_column_names_is_not_read_as_header(read_texts):
    assert read_texts("body,type\nhave a good time,comment\ntext,post\n") == ["have a good time", "text"]


@pytest.mark.parametrize(
    ("title", "rows"),
    [("B", [[1, "hello there"]]), ("B", [["id", "reply"], [1, "🖕"]]), ("Notes", [["id", "reply"], [1, "hello"]])],
)
def test_unread_sheet_with_posts_is_an_omission(read_table, title, rows):
    table = read_table(build_workbook({"A": [["text"], ["hello"]], title: rows}), "a.xlsx")
    assert [repr(title) in message for message in table.omissions] == [True]


@pytest.mark.parametrize(("encoding", "text"), [("cp1251", "ты"), ("mac_roman", "eres un estúpido")])
def test_ascii_columns_do_not_affect_encoding_detection(read_texts, encoding, text):
    content = f"author,forum,text,url\njohn_smith,general discussion,{text},https://example.com/forum/thread/12\n"
    assert read_texts(content.encode(encoding)) == [text]
