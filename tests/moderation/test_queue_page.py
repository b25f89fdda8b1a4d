import csv

import pytest
from helpers.cli import run_cli
from helpers.datasets import write_csv
from helpers.keyword_model import build_keyword_classifier

from hf_abuse import Moderator
from hf_abuse.io.table import ReadOptions, Row, Table
from hf_abuse.moderation import queue_page
from hf_abuse.sources import load_labelled_file

pytestmark = pytest.mark.usefixtures("keyword_command")

MARKUP = "😀 </script><!--<script><img src=x onerror=alert(1)> clown \u202e"
ROWS = [
    ("user", "Label", "parent", "body"),
    ("ann", "a", "", "nice day"),
    ("<b>bo</b>", "=1+1", "<i>hello</i>", MARKUP),
    ("ann", "c", "", '=idiot, "quoted"\nsecond line'),
    ("anna", "d", "", "I will hurt you " + "x" * 300),
]


@pytest.fixture
def open_page(browser):
    """Return a function that opens a file, and check afterwards that no page had an error or made a request."""
    context, problems = browser.new_context(), []
    context.set_default_timeout(120_000)
    context.on("weberror", lambda error: problems.append(error.error))
    context.on("console", lambda message: problems.append(message.text))
    context.on("request", lambda request: request.is_navigation_request() or problems.append(request.url))

    def open_path(path):
        page = context.new_page()
        page.goto(path.as_uri())
        return page

    yield open_path
    assert problems == []


@pytest.fixture
def queue_path(tmp_path):
    return write_queue(tmp_path, ROWS)


def write_queue(directory, rows, *options):
    posts_path, path = write_csv(directory / "posts.csv", rows), directory / "queue.html"
    assert (
        run_cli("moderate", posts_path, "--author_column", "user", "--context_column", "parent", "-o", path, *options)
        == 0
    )
    return path


def get_authors(page):
    return page.locator(".post .author").all_text_contents()


def get_decisions(page):
    return page.locator(".post").evaluate_all("posts => posts.map(post => post.dataset.decision)")


def press_keys(page, keys):
    for key in keys:
        page.keyboard.press(key)


def test_page_shows_posts_as_text_worst_first(open_page, queue_path):
    page = open_page(queue_path)
    assert get_authors(page) == ["ann", "anna", "<b>bo</b>"]
    assert page.locator(".count").all_text_contents() == ["1 block", "2 review", "1 allow"]
    post = page.locator(".post").last
    assert post.locator(".text").text_content() == MARKUP.replace("\u202e", "\\u202e")
    assert post.locator("mark").all_text_contents() == ["clown"]
    assert post.locator(".context bdi, dt, dd").all_text_contents() == ["<i>hello</i>", "Label", "=1+1"]
    assert post.locator("li").all_text_contents() == ["abusive: 0.700 >= review threshold 0.5"]
    assert page.locator("img, b, i").count() == 0
    assert "not_abusive" not in page.locator("main").text_content()

    page.set_viewport_size({"width": 320, "height": 600})
    for view in ("Authors", "Posts"):
        page.get_by_role("button", name=view, exact=True).click()
        assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_filters_and_author_summary(open_page, queue_path):
    page = open_page(queue_path)
    press_keys(page, "/HURT")  # none of these is a shortcut while the search field has the focus
    assert (get_authors(page), get_decisions(page)) == (["anna"], [""])
    page.locator("[name=search]").fill("")
    page.locator("[name=output]").select_option("threat")
    assert get_authors(page) == ["anna"]
    page.locator("[name=output]").select_option("")
    page.locator("[name=action]").select_option("")
    page.get_by_role("button", name="Authors").click()
    assert page.locator("tbody tr").first.locator("th, td").all_text_contents() == ["ann", "1", "0", "2", "0.97", "0"]
    page.get_by_role("button", name="ann", exact=True).click()
    assert page.locator(".post .action").all_text_contents() == ["block", "allow"]


def test_decisions_survive_reload_and_regeneration(open_page, queue_path, tmp_path):
    page, other_tab = open_page(queue_path), open_page(queue_path)
    press_keys(page, "raru")
    assert get_decisions(page) == ["remove", "keep", ""]
    other_tab.locator("[data-decision=keep]").wait_for()
    other_tab.locator(".post").last.get_by_role("button", name="Keep").click()
    page.locator(".post:last-child[data-decision=keep]").wait_for()
    page.reload()
    assert get_decisions(page) == ["remove", "keep", "keep"]
    assert page.locator("#progress-text").text_content() == "3 of 3 decided"

    (policy_path := tmp_path / "policy.yaml").write_text("blocklist: [clown]\nmask: []")
    page = open_page(write_queue(tmp_path, ROWS, "--policy", policy_path))
    assert list(zip(get_authors(page), get_decisions(page), strict=True))[:2] == [
        ("ann", "remove"),
        ("<b>bo</b>", "keep"),
    ]
    assert page.locator("mark").first.text_content() == "idiot"
    assert get_decisions(open_page(write_queue(tmp_path, ROWS[:-1]))) == ["", ""]


def test_storage_failure_shows_warning(open_page, queue_path):
    page = open_page(queue_path)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') } }")
    press_keys(page, "r")
    assert "Export" in page.get_by_role("alert").inner_text()
    assert get_decisions(page)[0] == "remove"


def test_export_is_labelled_file_without_formulas(open_page, queue_path, tmp_path):
    page = open_page(queue_path)
    with page.expect_download() as download:
        press_keys(page, "rjae")
    download.value.save_as(path := tmp_path / "decisions.csv")
    with path.open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file)) == [
            ["user", "input_Label", "parent", "text", "label"],
            ["ann", "c", "", f"'{ROWS[3][3]}", "remove"],
            ["<b>bo</b>", "'=1+1", "<i>hello</i>", MARKUP, "keep"],
        ]
    assert load_labelled_file(ReadOptions(), file=str(path)).parse_references() == ["remove", "keep"]
    assert run_cli("evaluate", path, "--model", "fast") == 0


def test_large_queue_renders_one_page_and_limits_allowed_posts(open_page, tmp_path, monkeypatch):
    monkeypatch.setattr(queue_page, "MAX_ALLOWED_POSTS", 2)
    moderator = Moderator(build_keyword_classifier())
    flagged, allowed = moderator.moderate(["clown", "nice"])
    rows = [
        (Row(number, {"id": number}, 0, "clown"), flagged if number < 50_000 else allowed) for number in range(50_005)
    ]
    html = "".join(queue_page.render_queue_page([rows], moderator, Table(iter([]), ["id"])))
    (path := tmp_path / "queue.html").write_text(html, encoding="utf-8")
    page = open_page(path)
    assert page.locator(".post").count() == 50
    assert "the 2 that score highest" in page.locator("#notes").text_content()
    page.locator("#page-number").fill("2")
    press_keys(page, ["Enter", "k"])
    assert page.locator(".post:focus dd").text_content() == "49"
    page.locator("[name=search]").fill("49999")
    assert page.locator(".post dd").all_text_contents() == ["49999"]
