from helpers.serving import API_KEY, GREEK_TEXT


def test_demo_page_shows_scores_and_highlights_and_requests_no_other_host(bundled_server, bundled_classifier, browser):
    page, requested_urls, text = browser.new_page(), [], "😀😀 <img src=x> Shut it, you stupid idiot"
    page.on("request", lambda request: requested_urls.append(request.url))
    page.goto(bundled_server.url)
    page.fill("#text", text)
    page.click("button")
    page.get_by_text("The API key is missing").wait_for()
    page.fill("#key", API_KEY)
    page.click("button")
    page.get_by_text("Flagged", exact=True).wait_for()
    (expected,) = bundled_classifier.explain(text)
    assert page.text_content("#post") == text
    assert page.locator("mark").all_text_contents() == [text[span.start : span.end] for span in expected.spans]
    assert f"insult{expected.scores['insult']:.2f}" in page.text_content("#scores")
    assert "not_abusive" not in page.text_content("#scores")
    page.click("text=The API")
    assert "POST /v1/moderations" in page.text_content("body")
    assert all(url.startswith(bundled_server.url) for url in requested_urls)


def test_demo_page_warns_of_an_unsupported_language(server, browser):
    page = browser.new_page()
    page.goto(server.url)
    page.fill("#text", GREEK_TEXT)
    page.fill("#key", API_KEY)
    page.click("button")
    page.locator("meter").first.wait_for()
    assert 'does not support the language "el"' in page.text_content("#verdict")
