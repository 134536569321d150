"""`qwarc chat`, in a terminal and in a pipe."""

import re
import textwrap

from PIL import Image

from tests.harness import ROOT
from tests.server.harness import wait_for

FIGURES = "a second; context"
THOUGHT = "Hm.\n</think>\n\n"
# Retitle the window, clear the screen by ESC and by C1, set the clipboard, and write over the line.
ESCAPES = "\x1b]2;owned\x07 \x1b[2J \x9b2J \x1b]52;c;b3duZWQ=\x07 true\rfake\b\x7f"


def last_prompt(server, count):
    wait_for(lambda: len(server.sessions()) == count)
    return server.sessions()[-1]["prompt"]


def test_a_conversation_with_editing_history_and_commands(server, user, terminal):
    server.script("Let me see.\n</think>\n\nIt is blue.")
    chat = terminal("chat", "--system", "Be brief.")
    chat.wait_for_prompt()
    chat.press("-l", "größe 色?")
    chat.press("Left", "BSpace", "Home", "W", "h", "y", "Space", "Enter")
    chat.wait_for(FIGURES)
    assert "Be brief.<|im_end|>\n<|im_start|>user\nWhy größe ?<|im_end|>" in last_prompt(server, 1)
    assert re.search(r"\x1b\[2mLet me see\.\s*\x1b\[0m(\x1b\[\d+m)*It is blue\.", chat.screen("-e"))

    chat.say("/think", until="Thinking is off.")
    chat.say("/etc/hosts is what?", until=FIGURES)
    prompt = last_prompt(server, 2)
    assert "It is blue.<|im_end|>" in prompt and prompt.endswith("</think>\n\n")
    chat.say("/retry", until=FIGURES)
    assert last_prompt(server, 3) == prompt
    chat.say("/nwe", until="there is no command /nwe")
    chat.say("/new", until="new conversation")
    chat.say("Again", until=FIGURES)
    assert "blue" not in last_prompt(server, 4)
    chat.wait_for_prompt()
    chat.press("C-d")
    chat.wait_for("exit status 0")

    history = user.home / ".local/state/qwarc/chat-history"
    assert history.parent.stat().st_mode & 0o777 == 0o700
    chat = terminal("chat")
    chat.wait_for_prompt()
    chat.press(*["Up"] * 7, "Enter")
    assert "user\nWhy größe ?<|im_end|>" in last_prompt(server, 5)


def test_ctrl_c_stops_a_reply_or_drops_a_line_and_the_chat_goes_on(server, user, terminal):
    server.script("on and ", loop=True, token_seconds=0.01)
    chat = terminal("chat", "--nothink", "--no-history")
    chat.say("Go", until="on and on")
    chat.press("C-c")
    server.wait_for_queue(running=0, waiting=0)
    chat.wait_for_prompt()
    chat.press("-l", "never mind")
    chat.press("Left", "C-c")
    chat.say("Next", until=FIGURES)
    prompt = last_prompt(server, 2)
    assert re.search("Go.*on and .*Next", prompt, re.S) and "never mind" not in prompt
    assert not (user.home / ".local").exists()


def test_a_question_stays_when_its_reply_is_stopped_in_thought(server, terminal):
    server.script("hm and ", loop=True, token_seconds=0.01)
    chat = terminal("chat")
    chat.say("Here is a long report.", until="hm and hm")
    chat.press("C-c")
    server.wait_for_queue(running=0, waiting=0)
    chat.say("Just sum it up.", until=FIGURES)
    assert re.search("long report.*sum it up", last_prompt(server, 2), re.S)


def test_two_chats_at_once_both_keep_their_history(user, terminal):
    chats = {"first": terminal("chat", "--nothink"), "second": terminal("chat", "--nothink")}
    for chat in chats.values():
        chat.wait_for_prompt()
    for word, chat in chats.items():
        chat.say(word, until=FIGURES)
    history = user.home / ".local/state/qwarc/chat-history"
    assert history.read_text().split()[1:] == ["first", "second"]
    assert history.stat().st_mode & 0o777 == 0o600


def test_a_paste_is_one_message_however_long(server, terminal):
    server.script(THOUGHT + "Seen.", keep=True)
    chat = terminal("chat")
    long = "".join(f"\tline {number} é\n" for number in range(400))
    for count, (pasted, shown) in enumerate(
        [("/new\n\tb\x04\n\nc", "c"), (long, "[paste 1: 400 lines]")], start=1
    ):
        chat.wait_for_prompt()
        chat.paste(pasted)
        chat.wait_until(lambda screen, shown=shown: screen.rstrip().endswith(shown))
        chat.press("M-Enter", "o", "k", "Enter")
        assert f"{pasted.lstrip()}\nok<|im_end|>" in last_prompt(server, count)
        chat.wait_for(FIGURES, count)


def test_prose_wraps_between_words_and_code_does_not(server, terminal):
    prose, code = " ".join(f"wörd{number}" for number in range(60)), "f(a, b) + " * 15 + "1"
    server.script(f"{prose}\n```c\n{code}\n```\n{prose}")
    chat = terminal("chat", "--nothink")
    chat.say("Go", until=FIGURES)
    lines = [line.rstrip() for line in chat.screen().splitlines()]  # these join what tmux itself had to wrap
    assert code in lines
    assert [line for line in lines if "wörd" in line] == 2 * textwrap.wrap(prose, 99)


def test_escapes_in_a_reply_stay_inert(server, terminal):
    server.script(f"{ESCAPES}\n</think>\n\n{ESCAPES}")
    chat = terminal("chat")
    chat.wait_for_prompt()
    chat.tmux("set-option", "-s", "set-clipboard", "on")
    chat.say("Go", until=FIGURES)
    shown = r"\x1b]2;owned\x07 \x1b[2J \x9b2J \x1b]52;c;b3duZWQ=\x07 truefake\x08\x7f"
    assert chat.screen().count(shown) == 2 and "> Go" in chat.screen()
    assert "owned" not in chat.tmux("display-message", "-p", "#{pane_title}") + chat.tmux("list-buffers")


def test_a_failed_question_leaves_the_conversation_as_it_was(server, terminal):
    chat = terminal("chat", "--nothink")
    chat.say("First", until=FIGURES)
    chat.wait_for_prompt()
    chat.paste("word " * 2000)
    chat.press("Enter")
    chat.wait_for("/new starts a new conversation")
    chat.say("Second", until=FIGURES)
    assert "First" in last_prompt(server, 2) and "word" not in last_prompt(server, 2)
    server.stop()
    chat.say("Third", until="no server answers")
    chat.wait_for("/retry asks again")
    chat.say("/bye", until="exit status 0")


def test_a_pipe_gets_one_answer_as_it_was_written(server, user):
    server.script(f"{THOUGHT}A \x1b[1m\tb")
    result = user.qwarc("chat", "Review", "it.", "--temp", "0.5", input="a patch\n")
    assert (result.stdout, result.stderr.strip()) == ("A \x1b[1m\tb\n", "Hm.")
    assert "user\na patch\n\nReview it.<|im_end|>" in last_prompt(server, 1)
    assert server.sessions()[0]["temperature"] == 0.5
    assert user.qwarc("chat", "--nothink", input="Hi").stdout == "Echo: Hi\n"
    assert "there is no question" in user.qwarc("chat", status=1).stderr


def test_a_reply_that_breaks_off_is_a_failure(server, user):
    server.script("Half of an answer", fault="error", fault_at=4)
    result = user.qwarc("chat", "--nothink", "Go", status=1)
    assert result.stdout == "Half\n" and "scripted" in result.stderr


def test_run_points_to_chat_while_the_service_is_up(server, terminal):
    hint = "`qwarc chat` asks it"
    run = terminal("run", "--device", "cpu", "-n1", "Hi")
    run.wait_for("exit status 0")
    assert hint in run.screen()
    server.stop()
    run = terminal("run", "--device", "cpu", "-n1", "Hi")
    run.wait_for("exit status 0")
    assert hint not in run.screen()


def test_pictures_go_with_the_next_message(serve, user, terminal):
    Image.new("RGB", (256, 256), "red").save(user.home / "my red.png")
    (user.home / "notes.png").write_text("no picture")
    assert "cannot see pictures" in user.qwarc("chat", "Hi", "--image", "my red.png", status=1).stderr
    seeing = serve(engine={"vision": 1}, tokenizer=ROOT / "demo/model/tokenizer.json")
    chat = terminal("chat", "--url", seeing.url)
    chat.say("/image notes.png", until="notes.png: ")
    chat.say("/image gone.png", until="No such file")
    for spelling in ("my red.png", "~/my\\ red.png", f"'{user.home}/my red.png' "):
        chat.say(f"/image {spelling}", until="goes with your next message")
    chat.say("Which colour?", until=FIGURES)
    chat.say("Thanks.", until=FIGURES)
    assert last_prompt(seeing, 2).partition("Which colour?")[0].count("<|vision_start|>") == 3
    user.qwarc("chat", "Hi", "--image", "my red.png", "--url", seeing.url)
    assert last_prompt(seeing, 3).count("<|vision_start|>") == 1
