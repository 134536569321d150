// The chat page: which chat is shown, the replies that are running, and the list of chats.
// The address's fragment is the id of the chat, so a reload and the back button both keep their place.

import { KeyError, describeModel, streamChat } from "./api.js";
import { giveBack, takeMessage, watchComposer } from "./composer.js";
import { count, element, iconButton, page } from "./dom.js";
import { requestFields, watchSettings } from "./settings.js";
import { changes, deleteChat, listChats, loadChat, remembered, saveChat, titleOf } from "./storage.js";
import { TurnView } from "./turn.js";

const SAVE_EVERY_MS = 2000; // while a reply streams

const newChat = (turns = []) => ({ id: `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`, turns });

let model = null; // its entry in /v1/models
let chat = newChat(); // the one that is shown
let views = []; // of its turns
const running = new Map(); // a chat's id to { chat, stopper }. A reply goes on while another chat is shown.

// ---- Showing

function showError(error) {
  page.error.hidden = !error;
  page.error.textContent = error?.message ?? "";
  if (!(error instanceof KeyError)) return;
  page.login.hidden = false;
  page.key.select();
}

// The view stays at the end while replies grow, pictures load and the message box grows, until the user scrolls
// back or unfolds a thought.
let followsEnd = true;

function watchScrolling() {
  const { scroller, messages } = page;
  let lastTop = 0;
  scroller.onscroll = () => {
    const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 4;
    if (isAtEnd || scroller.scrollTop < lastTop) followsEnd = isAtEnd;
    lastTop = scroller.scrollTop;
  };
  messages.onclick = ({ target }) => {
    if (target.matches("summary")) followsEnd = false;
  };
  const observer = new ResizeObserver(() => followsEnd && scrollToEnd());
  [scroller, messages].forEach((node) => observer.observe(node));
}

function scrollToEnd() {
  followsEnd = true;
  page.scroller.scrollTop = page.scroller.scrollHeight;
}

function showControls() {
  const isRunning = running.has(chat.id);
  const focused = document.activeElement;
  page.send.hidden = isRunning;
  page.stop.hidden = !isRunning;
  page.welcome.hidden = chat.turns.length > 0;
  page.messages.setAttribute("aria-busy", isRunning);
  const { promptTokens, tokens } = chat.turns.findLast(({ reply }) => reply.promptTokens)?.reply ?? {};
  page.context.textContent =
    promptTokens && model ? `${count(promptTokens + tokens)} / ${count(model.context_length)}` : "";
  if (focused === page.send || focused === page.stop) page.prompt.focus();
}

// Keeps the views of the turns that are still there, with their unfolded thinking.
function showChat(next = chat) {
  chat = next;
  const fresh = (turn, index) => new TurnView(turn, (text) => resend(index, text));
  views = chat.turns.map((turn, index) => (views[index]?.turn === turn ? views[index] : fresh(turn, index)));
  page.messages.replaceChildren(...views.map(({ node }) => node));
  views.forEach((view) => view.draw(running.has(chat.id) && view === views.at(-1)));
  document.title = chat.turns.length ? `${titleOf(chat)} · qwarc` : "qwarc";
  history.replaceState(null, "", chat.turns.length ? `#${chat.id}` : location.pathname);
  showControls();
  scrollToEnd();
}

function drawLastTurn() {
  views.at(-1)?.draw(running.has(chat.id));
}

async function showList() {
  const row = ({ id, title }) =>
    element(
      "li",
      {},
      element("a", { href: `#${id}`, title, ariaCurrent: id === chat.id ? "page" : null }, title),
      iconButton("delete", `Delete “${title}”`, () => remove([id]).catch(showError)),
    );
  const chats = await listChats();
  page.chats.replaceChildren(...chats.map(row));
  page["delete-all"].disabled = chats.length === 0;
}

async function openChat(id) {
  const found = running.get(id)?.chat ?? (id && (await loadChat(id)));
  showChat(found || newChat());
  await showList();
}

// ---- Keeping

function save(changed) {
  return (changed.turns.length ? saveChat(changed) : deleteChat(changed.id)).then(showList).catch(showError);
}

// The chats stay in memory for the Undo button, until the next deletion or the page is left.
async function remove(ids) {
  const removed = await Promise.all(ids.map((id) => running.get(id)?.chat ?? loadChat(id)));
  for (const id of ids) {
    running.get(id)?.stopper.abort();
    running.delete(id);
    await deleteChat(id);
  }
  page.deleted.hidden = false;
  page.deleted.firstElementChild.textContent = ids.length === 1 ? "Chat deleted." : `${ids.length} chats deleted.`;
  page.undo.onclick = async () => {
    page.deleted.hidden = true;
    for (const each of removed.reverse()) if (each) await save(each);
  };
  await (ids.includes(chat.id) ? openChat("") : showList());
}

// Another tab has saved or deleted a chat. A reply that runs in it here goes on in a copy, so that neither tab writes
// over the other's turns.
function followOtherTab(id) {
  const busy = running.get(id);
  if (!busy) return id === chat.id ? openChat(id) : showList();
  running.delete(id);
  busy.chat.id = newChat().id;
  running.set(busy.chat.id, busy);
  if (chat === busy.chat) showChat();
  return showList();
}

// ---- Asking

function messagesOf(turns) {
  return turns.flatMap(({ text, pictures, reply }, index) => {
    const parts = [...pictures.map((url) => ({ type: "image_url", image_url: { url } })), { type: "text", text }];
    const question = { role: "user", content: pictures.length ? parts : text };
    const answer = { role: "assistant", content: reply.content, reasoning_content: reply.thought };
    return index < turns.length - 1 ? [question, answer] : [question];
  });
}

// Fills in `reply`, and calls `onChange` after each event.
async function receive(reply, turns, signal, onChange) {
  const fields = { ...requestFields(messagesOf(turns)), enable_thinking: page.thinking.checked };
  let started;
  let pieces = 0;
  for await (const { choices, prompt_progress, usage, timings } of streamChat(fields, signal)) {
    const { content, reasoning_content: thought } = choices?.[0]?.delta ?? {};
    reply.progress = prompt_progress;
    if (content || thought) {
      const seconds = (performance.now() - (started ??= performance.now())) / 1000;
      reply.content += content ?? "";
      reply.thought += thought ?? "";
      if (thought) reply.thoughtSeconds = seconds;
      if (seconds > 0.3) reply.speed = pieces / seconds; // until the server gives the true figure
      pieces += 1;
    }
    if (choices?.[0]?.finish_reason === "length") reply.ending = "cut off at the token limit";
    if (usage) {
      Object.assign(reply, { tokens: usage.completion_tokens, promptTokens: usage.prompt_tokens });
      Object.assign(reply, { cached: usage.prompt_tokens_details.cached_tokens, speed: timings.predicted_per_second });
    }
    onChange();
  }
}

// Adds a turn to the chat that is shown, and streams its reply. If that fails before any of it came, the turn is
// taken back and `restore` runs.
async function ask({ text, pictures }, restore) {
  const [own, stopper, reply] = [chat, new AbortController(), { content: "", thought: "" }];
  own.turns.push({ text, pictures, reply });
  running.set(own.id, { chat: own, stopper });
  page.deleted.hidden = true;
  showError(null);
  showChat();
  // A page that is left in mid-reply finds what was saved last.
  const saveSoFar = () => {
    const cut = { text, pictures, reply: { ...reply, ending: "not finished" } };
    if (running.has(own.id)) save({ ...own, turns: [...own.turns.slice(0, -1), cut] });
  };
  saveSoFar();
  const saver = setInterval(saveSoFar, SAVE_EVERY_MS);
  let frame = null;
  const drawSoon = () =>
    (frame ??= requestAnimationFrame(() => {
      frame = null;
      if (chat === own) drawLastTurn();
    }));

  let failure = null;
  try {
    if (!model) await showModel();
    await receive(reply, own.turns, stopper.signal, drawSoon);
  } catch (error) {
    reply.ending = stopper.signal.aborted ? "stopped" : "broken off";
    if (!stopper.signal.aborted) failure = error;
  }
  clearInterval(saver);
  if (!running.delete(own.id)) return; // the chat was deleted
  if (failure && !reply.content && !reply.thought) {
    own.turns.pop();
    restore(own);
  }
  await save(own);
  if (chat === own) drawLastTurn();
  showControls();
  if (failure) showError(failure);
}

function send(message) {
  ask(message, (own) => {
    giveBack(message);
    if (chat === own) showChat();
  });
}

// Later turns answer the old reply. So they stay in their chat, and the new reply begins a copy of it.
function resend(index, text) {
  if (running.has(chat.id)) return;
  const [original, turn] = [chat, chat.turns[index]];
  if (index < chat.turns.length - 1) chat = newChat(chat.turns.slice(0, index));
  else chat.turns.pop();
  ask({ text, pictures: turn.pictures }, (own) => {
    if (own === original) own.turns.push(turn);
    else own.turns = [];
    if (chat !== own) return;
    showChat(original);
    if (text !== turn.text) views[index].setEditing(true, text);
  });
  page.prompt.focus();
}

// ---- The model and the key

async function showModel() {
  model = await describeModel();
  page.model.textContent = `${model.id} on ${model.device}`;
  page.demo.hidden = model.id !== "qwarc-demo";
  page.attach.hidden = !canSee();
  page.login.hidden = true;
  page["forget-key"].disabled = !remembered.key;
  page.thinking.checked = remembered.settings.thinking ?? model.thinking;
  showControls();
}

function canSee() {
  return !model || model.input_modalities.includes("image");
}

function useKey(key) {
  remembered.setKey(key, page["remember-key"].checked);
  page.key.value = "";
  showModel().then(() => {
    showError(null);
    page.prompt.focus();
  }, showError);
}

// ---- Controls

function onSubmit(form, act) {
  form.onsubmit = (event) => {
    event.preventDefault();
    act();
  };
}

function goTo(id) {
  document.body.classList.remove("menu-open");
  showError(null);
  openChat(id).catch(showError);
}

onSubmit(page.composer, () => {
  const message = !running.has(chat.id) && takeMessage();
  if (message) send(message);
});
onSubmit(page.login, () => useKey(page.key.value.trim()));
page.demo.onclick = ({ target }) => target.matches("button") && send({ text: target.textContent, pictures: [] });
page.stop.onclick = () => running.get(chat.id)?.stopper.abort();
document.onkeydown = ({ key, isComposing }) => {
  if (key === "Escape" && !isComposing && !page.settings.open) page.stop.onclick();
};
page.thinking.onchange = () => remembered.change({ thinking: page.thinking.checked });
page.menu.onclick = page.veil.onclick = () => document.body.classList.toggle("menu-open");
page.chats.onclick = ({ target }) => target.matches("a") && document.body.classList.remove("menu-open");
page.new.onclick = () => {
  if (chat.turns.length) history.pushState(null, "", location.pathname);
  goTo("");
  page.prompt.focus();
};
page["forget-key"].onclick = () => {
  page.settings.close();
  useKey("");
};
page["delete-all"].onclick = () => {
  page.settings.close();
  listChats().then((chats) => remove(chats.map(({ id }) => id))).catch(showError);
};
onhashchange = () => goTo(location.hash.slice(1));
changes.onmessage = ({ data: id }) => followOtherTab(id).catch(showError);

watchComposer({ canSee, onError: showError });
watchScrolling();
watchSettings();
openChat(location.hash.slice(1)).catch(showError);
showModel().catch(showError);
