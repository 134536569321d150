"""`make check-page`: the chat page in headless Chromium. Screenshots go to the build folder.

The demo model answers, except where a test needs a slow or failing engine.
"""

import base64
import io
import json
import re
import shutil

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.harness import BUILD, ROOT
from tests.server.harness import PATIENCE, Server, wait_for

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
KEY = "right-key"
PHONE = {"viewport": {"width": 360, "height": 700}, "is_mobile": True, "has_touch": True}
expect.set_options(timeout=1000 * PATIENCE)


@pytest.fixture(scope="module")
def browser():
    if not BROWSER:
        pytest.skip("Chromium could not be fetched")
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=BROWSER, args=[only_loopback, "--no-proxy-server"])


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    flags = "--device", "cpu", "--temp", "0"
    with Server(tmp_path_factory.mktemp("demo"), *flags, model=ROOT / "demo/model", key=KEY) as server:
        yield server


@pytest.fixture
def scripted(tmp_path):
    seeing = {"engine": {"vision": 1}, "tokenizer": ROOT / "demo/model/tokenizer.json"}
    with Server(tmp_path, "--nothink", key=KEY, **seeing) as server:
        yield server


def is_the_pages_own(url, server):
    own = re.escape(server.url) + r"/(\w+\.(js|css)|v1/models|v1/chat/completions)?"
    return url.startswith("data:") or re.fullmatch(own, url)


@pytest.fixture
def visit(browser):
    """Opens the page. Any script error, dialog, policy violation or outside request then fails the test."""
    problems, contexts = [], []

    def open_page(server, key=KEY, **options):
        contexts.append(browser.new_context(**{"viewport": {"width": 1100, "height": 720}} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", problems.append)
        page.on("dialog", lambda dialog: (problems.append(dialog), dialog.dismiss()))
        page.on("console", lambda line: "Content Security Policy" in line.text and problems.append(line.text))
        page.on("request", lambda sent: is_the_pages_own(sent.url, server) or problems.append(sent.url))
        page.goto(server.url)
        expect(page.get_by_role("alert")).to_have_text("This server needs an API key.")
        enter_key(page, key)
        if key == KEY:
            expect(page.locator("#model")).not_to_be_empty()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems


def enter_key(page, key):
    page.get_by_label("API key").fill(key)
    page.keyboard.press("Enter")


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def message_box(page):
    return page.get_by_label("Message", exact=True)


def send(page, text):
    message_box(page).fill(text)
    button(page, "Send").click()


def listed(page):
    return page.locator("#chats a")


def copied(page, copy_button):
    """Pastes what the button copies."""
    copy_button.click()
    message_box(page).press("Control+V")
    text = message_box(page).input_value()
    message_box(page).clear()
    return text


def finished_reply(page):
    expect(page.locator("#messages")).to_have_attribute("aria-busy", "false")
    return page.locator(".assistant").last


def ask(page, text):
    send(page, text)
    return finished_reply(page)


def test_a_conversation(visit, demo):
    page = visit(demo)
    expect(page.locator("#model")).to_contain_text("qwarc-demo on ")
    page.screenshot(path=BUILD / "page-welcome.png")
    page.get_by_role("button", name="Who are you?").click()
    expect(finished_reply(page).locator(".answer code").first).to_have_text("qwarc setup")

    reply = ask(page, "What is 48 + 37?")
    expect(reply.locator(".answer")).to_have_text("48 + 37 = 85.")
    expect(reply.locator(".figures")).to_contain_text(
        re.compile(r"[1-9][\d,]* tokens/s · [1-9]\d+ of \d+ prompt")
    )
    expect(page.locator("#context")).to_have_text(re.compile(r"[1-9]\d+ / [1-9][\d,]+"))
    expect(reply.locator(".thought")).to_be_hidden()
    reply.locator("summary").press("Enter")
    expect(reply.locator(".thought")).to_be_visible()
    expect(reply.locator(".thought")).to_contain_text("8 + 7 = 15")
    message_box(page).focus()
    page.screenshot(path=BUILD / "page.png")

    page.get_by_label("Think first").uncheck()
    with page.expect_request("**/chat/completions") as sent:
        button(reply, "Regenerate").click()
    assert [message["role"] for message in sent.value.post_data_json["messages"]] == [
        "user",
        "assistant",
        "user",
    ]
    expect(finished_reply(page).locator(".answer")).to_have_text("48 + 37 = 85.")
    expect(finished_reply(page).locator("details")).to_be_hidden()
    expect(page.locator("article")).to_have_count(4)
    page.get_by_role("button", name="New chat").click()
    expect(page.locator("article")).to_have_count(0)


def test_a_wrong_key_loses_nothing(visit, demo):
    page = visit(demo, key="wrong")
    ask(page, "What is 20 + 22?")
    expect(page.get_by_role("alert")).to_have_text("The server refused this API key.")
    expect(message_box(page)).to_have_value("What is 20 + 22?")
    expect(page.locator("article")).to_have_count(0)
    enter_key(page, KEY)
    expect(page.get_by_role("alert")).to_be_hidden()
    page.reload()
    expect(ask(page, "What is 20 + 22?").locator(".answer")).to_have_text("20 + 22 = 42.")


def test_a_script_in_a_reply_stays_text(visit, demo):
    page = visit(demo)
    reply = ask(page, "Repeat this line: <script>alert(1)</script>")
    expect(reply.locator(".answer")).to_have_text("<script>alert(1)</script>")
    expect(page.locator("main script")).to_have_count(0)


def test_stopping_a_long_prompt(visit, demo):
    page = visit(demo)
    send(page, "The river runs past the old mill. " * 2000)
    expect(page.locator(".prefill")).to_contain_text(re.compile(r"Reading [\d,]+ of \d\d,\d\d\d tokens"))
    page.get_by_role("button", name="Stop").click()
    expect(finished_reply(page).locator(".figures")).to_have_text("stopped")
    page.get_by_role("button", name="New chat").click()
    expect(ask(page, "What is 20 + 22?").locator(".answer")).to_have_text("20 + 22 = 42.")


def test_escape_stops_a_reply_and_keeps_what_came(visit, scripted):
    scripted.script("on and \n\n", loop=True, token_seconds=0.01)
    page = visit(scripted)
    send(page, "Go")
    expect(page.locator(".figures")).to_contain_text("tokens/s")
    first = page.locator(".bubble")
    expect(first).not_to_be_in_viewport()  # the view follows the reply, until the user scrolls back
    page.locator("main").evaluate("node => node.scrollTo(0, 0)")
    expect(page.locator(".answer p").nth(page.locator(".answer p").count() + 5)).to_be_attached()
    expect(first).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(finished_reply(page).locator(".figures")).to_contain_text("stopped")
    ask(page, "Next")
    wait_for(lambda: len(scripted.sessions()) == 2)
    assert any(re.search("on and .*Next", session["prompt"], re.S) for session in scripted.sessions())


def test_markup_in_thinking_and_code_stays_text_on_a_dark_phone(visit, scripted):
    tag = "<img src=x onerror=alert(1)>"
    code = f"{tag}\n```\n  int wide = {' + '.join(['1'] * 60)};"
    scripted.script(f"{tag}\n</think>\n\n**{tag}** and `{tag}`:\n````html\n{code}\n````\n{'long' * 30}")
    page = visit(scripted, **PHONE, color_scheme="dark")
    page.get_by_label("Think first").check()
    reply = ask(page, tag)
    assert reply.locator("pre code").text_content() == code
    expect(reply.locator("strong")).to_have_text(tag)
    expect(reply.locator(".thought")).to_have_text(tag)
    expect(page.locator("img")).to_have_count(0)
    for selector in ("body", "main"):
        assert page.locator(selector).evaluate("node => node.scrollWidth") <= 360
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 24, 28)")
    button(page, "Chats and settings").click()
    page.screenshot(path=BUILD / "page-phone-menu.png")
    button(page, "Settings").click()
    page.screenshot(path=BUILD / "page-phone-settings.png")
    page.get_by_label("Theme").select_option("Light")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_a_failure_in_mid_reply_is_shown(visit, scripted):
    scripted.script("Half of an answer, and more", fault="error", fault_at=5)
    page = visit(scripted)
    reply = ask(page, "Go")
    expect(reply.locator(".answer")).to_contain_text("Half")
    expect(reply.locator(".figures")).to_contain_text("broken off")
    expect(page.get_by_role("alert")).to_be_visible()
    scripted.stop()
    page.get_by_role("button", name="Regenerate").click()
    expect(page.get_by_role("alert")).to_have_text("The server cannot be reached.")
    expect(page.locator(".answer")).to_contain_text("Half")


RECIPE = "all:\n\tcc -o hello hello.c && echo '<done> &amp;'"
MARKDOWN = rf"""## Sorting, compared

Quicksort is **fast** on *average*, at $O(n \log n)$.
See [the notes](https://example.org/?a=1&b=2) and `a < b && c`.

| Method | Worst case | Cost |
|:--|:-:|--:|
| Quicksort | $n^2$ | $5 or $10 |
| Merge<br>sort | `x \| y` | R&D &lt; 3 |

3. Pick a pivot
   - at random, ~5 to ~9
   - [x] or the median
4. Recurse, ~~always~~ \*mostly\*

$$
T(n) = \sum_{{k=1}}^{{n}} \frac{{2n}}{{k}}
\begin{{alignedat}}{{1}} a &= b \end{{alignedat}}
$$

> Measure first.

```make
{RECIPE}
```
"""


@pytest.mark.parametrize("size", ["wide", "narrow"])
def test_markdown(visit, scripted, size):
    scripted.script(MARKDOWN, token_seconds=0.0005)  # so that it is also drawn while it is incomplete
    screen = PHONE if size == "narrow" else {"viewport": {"width": 1200, "height": 980}}
    page = visit(scripted, **screen)
    answer = ask(page, "Compare some ways to sort.").locator(".answer")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        page.screenshot(path=BUILD / f"page-{size}-{scheme}.png")
    expect(answer.get_by_role("heading")).to_have_text("Sorting, compared")
    expect(answer.get_by_role("link")).to_have_attribute("href", "https://example.org/?a=1&b=2")
    expect(answer.locator("strong, em, del, blockquote")).to_have_text(
        ["fast", "average", "always", "Measure first."]
    )
    expect(answer.locator("code")).to_have_text(["a < b && c", "x | y", RECIPE])
    expect(answer.locator("td.right")).to_have_text(["$5 or $10", "R&D < 3"])
    expect(answer.locator("td br")).to_have_count(1)
    expect(answer.locator("ol")).to_have_attribute("start", "3")
    expect(answer.locator("ol ul li")).to_have_text(["at random, ~5 to ~9", "or the median"])
    expect(answer.locator("ol > li").last).to_have_text("Recurse, always *mostly*")
    expect(answer.get_by_role("checkbox")).to_be_checked()
    expect(answer.locator("math")).to_have_count(3)
    expect(answer.locator("math[display=block] mfrac")).to_have_count(1)
    assert page.locator("main").evaluate("node => node.scrollWidth <= node.clientWidth")
    assert copied(page, button(answer, "Copy code")) == RECIPE
    assert copied(page, button(page, "Copy reply")) == MARKDOWN


def test_hostile_markdown_stays_inert(visit, scripted):
    """The fixture fails on any request that is not the page's own, even to the same server."""
    spy = f"{scripted.url}/spy"
    markup = [
        f'<img src="{spy}" onerror="alert(1)">',
        "<script>alert(1)</script>",
        f'<iframe src="{spy}"></iframe> <a href="javascript:alert(1)">a</a>',
        "<style>* { display: none }</style>",
        "<svg onload=alert(1)> <!-- unseen --> <br onclick=alert(1)>",
    ]
    links = [
        "[one](javascript:alert(1)) [two](JaVaScRiPt:alert(1)) [three](&#106;avascript:alert(1))",
        "[four](<java\tscript:alert(1)>) [five](data:text/html,x) [six](/unload)",
        "<javascript:alert(1)> [seven][r]",
        "[r]: vbscript:alert(1)",
        f"![a chart]({spy}) ![a script](javascript:alert(1))",
        rf"$\href{{javascript:alert(1)}}{{x}}$ $\includegraphics{{{spy}}}$ $\def\a{{\a\a}}\a$",
        '```"><img src=x>\ncode\n```',
    ]
    scripted.script("\n\n".join(markup + links))
    page = visit(scripted)
    answer = ask(page, markup[0]).locator(".answer")
    for text in [*markup, "one two three", "seven", "[image: a chart]"]:
        expect(answer).to_contain_text(text)
    targets = [link.get_attribute("href") for link in answer.locator("a").all()]
    assert [target.startswith(spy) for target in targets] == [True] * 3  # the picture, and two bare addresses
    expect(
        page.locator(":is(main, nav) :is(img, script, iframe, style, mglyph, [onclick], [onload])")
    ).to_have_count(0)
    expect(answer.locator("math [href], math[href]")).to_have_count(0)

    # A browser may look up the host of a link that nobody has clicked, and the name can carry a secret.
    assert page.request.get(scripted.url).headers["x-dns-prefetch-control"] == "off"


COSTLY = {
    "quotes": "> " * 20000,
    "stars": "*a " * 40000,
    "table": "|a" * 5000 + "\n" + "|-" * 5000 + "\n" + "x\n" * 5000,
    "macro": r"$\def\a{x}" + r"\edef\a{\a\a}" * 16 + r"\a" * 900 + "$",
    "columns": r"$$\begin{alignedat}{999999999}a\end{alignedat}$$",
    "columns by stealth": r"$$\begin{aligned\relax at}{999999999}a\end{alignedat}$$",
}


@pytest.mark.parametrize("text", COSTLY.values(), ids=COSTLY)
def test_text_that_would_freeze_the_page_is_shown_as_written(visit, scripted, text):
    """The page gets it in one piece, as from a chat that is opened again."""
    page = visit(scripted)
    event = json.dumps({"choices": [{"delta": {"content": f"{text} end"}}]})
    page.route("**/chat/completions", lambda route: route.fulfill(body=f"data: {event}\n\ndata: [DONE]\n\n"))
    answer = ask(page, "Go").locator(".answer")
    assert "".join(answer.text_content().split()) == "".join(f"{text} end".split())


def test_an_unsent_message_outlasts_a_reload(visit, scripted):
    page = visit(scripted)
    message_box(page).fill("Half a\nthought")
    page.reload()
    expect(message_box(page)).to_have_value("Half a\nthought")
    button(page, "Send").click()
    finished_reply(page)
    page.reload()
    expect(page.locator(".bubble")).to_have_text("Half a thought")
    expect(message_box(page)).to_be_empty()


def test_chats_outlast_a_reload_and_can_be_deleted(visit, scripted):
    page = visit(scripted)
    ask(page, "First chat")
    button(page, "New chat").click()
    expect(page.locator("article")).to_have_count(0)
    scripted.script("on and ", loop=True, token_seconds=0.01)
    send(page, "Second chat")
    expect(listed(page)).to_have_text(["Second chat", "First chat"])
    listed(page).last.click()
    expect(page.locator(".answer")).to_have_text("Echo: First chat")
    page.go_back()
    expect(button(page, "Stop")).to_be_visible()  # its reply went on meanwhile

    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    expect(other_tab.locator(".answer")).to_contain_text("on and on")
    page.reload()
    expect(page.locator(".answer")).to_contain_text("on and on")
    expect(page.locator(".figures")).to_contain_text("not finished")

    button(page, "Delete “Second chat”").click()
    expect(page.locator("article")).to_have_count(0)
    expect(listed(other_tab)).to_have_text(["First chat"])
    button(page, "Undo").click()
    expect(listed(page)).to_have_count(2)
    button(page, "Settings").click()
    button(page, "Delete all chats").click()
    expect(page.get_by_role("status")).to_contain_text("2 chats deleted")
    page.reload()
    ask(page, "Third chat")
    expect(listed(page)).to_have_text(["Third chat"])


def test_two_tabs_in_one_chat_lose_no_turn(visit, scripted):
    scripted.script("on and ", loop=True, token_seconds=0.01)
    page = visit(scripted)
    send(page, "First")
    expect(listed(page)).to_have_count(1)
    expect(page.locator(".answer")).to_contain_text("on and")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    enter_key(other_tab, KEY)
    expect(other_tab.locator(".bubble")).to_have_text("First")
    expect(ask(other_tab, "Second").locator(".answer")).to_have_text("Echo: Second")
    page.keyboard.press("Escape")
    expect(finished_reply(page).locator(".figures")).to_contain_text("stopped")
    other_tab.reload()
    expect(other_tab.locator(".bubble")).to_have_text(["First", "Second"])
    page.reload()
    expect(page.locator(".figures")).to_contain_text(["stopped"])


def test_a_browser_that_blocks_storage_can_still_chat(visit, scripted):
    page = visit(scripted)
    page.add_init_script("""for (const name of ["localStorage", "sessionStorage", "indexedDB"])
        Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });""")
    page.reload()
    enter_key(page, KEY)
    expect(ask(page, "Hi").locator(".answer")).to_have_text("Echo: Hi")
    expect(page.get_by_role("alert")).to_contain_text("cannot keep chats")


def test_edit_and_resend_loses_no_turn(visit, scripted):
    def edit(index, text):
        button(page, "Edit").nth(index).click()
        page.get_by_label("Edited text").nth(index).fill(text)
        page.keyboard.press("Enter")

    page = visit(scripted)
    ask(page, "One")
    ask(page, "Two")
    edit(1, "Deux")
    expect(finished_reply(page)).to_contain_text("Echo: Deux")
    expect(page.locator(".bubble")).to_have_text(["One", "Deux"])
    edit(0, "Un")
    expect(page.locator(".answer")).to_have_text(["Echo: Un"])
    expect(listed(page)).to_have_text(["Un", "One"])
    finished_reply(page)
    listed(page).last.click()
    expect(page.locator(".answer")).to_have_text(["Echo: One", "Echo: Deux"])

    scripted.stop()
    for index in (1, 0):
        edit(index, "Unsent")
        expect(page.get_by_role("alert")).to_have_text("The server cannot be reached.")
        expect(page.get_by_label("Edited text").nth(index)).to_have_value("Unsent")
        expect(page.locator(".answer")).to_have_text(["Echo: One", "Echo: Deux"])
        expect(listed(page)).to_have_text(["One", "Un"])


def test_settings_reach_the_model_and_last(visit, scripted):
    page = visit(scripted)
    button(page, "Settings").click()
    page.get_by_label("System prompt").fill("Be brief.")
    page.get_by_label("Temperature").fill("0")
    page.get_by_label("Top-k").fill("7")
    page.get_by_label("Top-p").fill("3")
    button(page, "Done").click()
    expect(page.get_by_role("dialog")).to_be_visible()  # 3 is out of range
    page.get_by_label("Top-p").fill("0.5")
    page.screenshot(path=BUILD / "page-settings.png")
    button(page, "Done").click()
    page.reload()
    ask(page, "Hi")
    session = wait_for(scripted.sessions)[-1]
    assert "system\nBe brief.<|im_end|>" in session["prompt"]
    assert (session["temperature"], session["top_k"], session["top_p"]) == (0, 7, 0.5)


def test_the_key_is_remembered_only_if_asked(visit, scripted):
    def asks_in_a_new_tab():
        tab = page.context.new_page()
        tab.goto(scripted.url)
        expect(tab.locator("#model:not(:empty), #login:visible")).to_have_count(1)
        return tab.get_by_label("API key").is_visible()

    def forget():
        button(page, "Settings").click()
        button(page, "Forget the key").click()
        expect(page.get_by_role("alert")).to_have_text("This server needs an API key.")

    page = visit(scripted)
    assert asks_in_a_new_tab()
    forget()
    page.get_by_label("Remember it").check()
    page.screenshot(path=BUILD / "page-key.png")
    enter_key(page, KEY)
    assert not asks_in_a_new_tab()
    forget()
    assert asks_in_a_new_tab()


def picture(colour, kind="png"):
    file = io.BytesIO()
    Image.new("RGB", (320, 256), colour).save(file, kind)
    return {"name": f"{colour}.{kind}", "mimeType": f"image/{kind}", "buffer": file.getvalue()}


def hand_over(page, how, file):
    """A headless browser has no desktop to paste or drag a file from, so this makes the event."""
    script = """(box, [how, name, type, base64]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt())], name, { type }));
        const init = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
        box.dispatchEvent(new (how === "paste" ? ClipboardEvent : DragEvent)(how, init));
    }"""
    encoded = base64.b64encode(file["buffer"]).decode()
    message_box(page).evaluate(script, [how, file["name"], file["mimeType"], encoded])


def test_pictures_are_attached_pasted_and_dropped(visit, scripted):
    page = visit(scripted)
    attached = page.locator("#attached img")
    with page.expect_file_chooser() as chooser:
        button(page, "Attach pictures").click()
    chooser.value.set_files([picture("teal"), picture("gold", "jpeg")])
    expect(attached).to_have_count(2)
    hand_over(page, "paste", picture("tomato", "webp"))
    hand_over(page, "drop", picture("navy", "gif"))
    expect(attached).to_have_count(4)
    button(page, "Remove picture").first.click()
    hand_over(page, "drop", picture("grey", "bmp"))
    expect(page.get_by_role("alert")).to_have_text("grey.bmp is not a PNG, JPEG, WebP or GIF picture.")
    hand_over(page, "drop", picture("grey") | {"buffer": b"no picture"})
    expect(page.get_by_role("alert")).to_have_text("grey.png is damaged, or cannot be read.")
    scripted.script("Gold, red and blue.")
    ask(page, "Which colours?")
    hand_over(page, "paste", picture("teal"))
    expect(attached).to_have_count(1)
    expect(page.locator(".figures")).to_be_in_viewport()
    page.screenshot(path=BUILD / "page-pictures.png")

    page.reload()
    expect(page.locator(".pictures img")).to_have_count(3)
    ask(page, "Thanks.")
    wait_for(lambda: len(scripted.sessions()) == 2)
    assert [session["prompt"].count("<|vision_start|>") for session in scripted.sessions()] == [3, 3]


def test_a_model_that_cannot_see_says_so(visit, serve):
    page = visit(serve(key=KEY))
    expect(button(page, "Attach pictures")).to_be_hidden()
    hand_over(page, "paste", picture("teal"))
    expect(page.get_by_role("alert")).to_contain_text("cannot see pictures")
