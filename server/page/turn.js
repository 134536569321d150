// One turn of a chat on the page: the user's message, and the reply as it grows.
//
// A reply is { content, thought, thoughtSeconds, progress, tokens, speed, cached, promptTokens, ending }. All but the
// first two may be missing. `ending` says why it is not whole.

import { submitOnEnter } from "./composer.js";
import { copyButton, count, element, iconButton, page } from "./dom.js";
import { showMarkdown } from "./markdown.js";

function figures({ tokens, speed, cached, promptTokens, ending }) {
  const all = [
    tokens && `${count(tokens)} tokens`,
    speed && `${count(speed)} tokens/s`,
    promptTokens && `${count(cached)} of ${count(promptTokens)} prompt tokens cached`,
    ending,
  ];
  return all.filter(Boolean).join(" · ");
}

export class TurnView {
  node = page.turn.content.firstElementChild.cloneNode(true);

  // `resend` asks this turn's question again, as given. With later turns, that starts a new chat.
  constructor(turn, resend) {
    this.turn = turn;
    this.part(".bubble").textContent = turn.text;
    this.part(".pictures").append(...turn.pictures.map((src) => element("img", { src, alt: "Your picture" })));
    const edit = iconButton("edit", "Edit", () => this.setEditing(true));
    const again = iconButton("again", "Regenerate", () => resend(turn.text));
    for (const button of [edit, again]) button.classList.add("resends");
    this.part(".user .actions").append(copyButton("Copy message", () => turn.text), edit);
    this.part(".assistant .actions").prepend(copyButton("Copy reply", () => turn.reply.content), again);

    const [form, box] = [this.part("form"), this.part("textarea")];
    box.onkeydown = (event) => (event.key === "Escape" ? this.setEditing(false) : submitOnEnter(event));
    form.onreset = () => this.setEditing(false);
    form.onsubmit = (event) => {
      event.preventDefault();
      if (box.value.trim() || turn.pictures.length) resend(box.value);
    };
  }

  part(selector) {
    return this.node.querySelector(selector);
  }

  setEditing(isEditing, text = this.turn.text) {
    this.part("form").hidden = !isEditing;
    this.part(".bubble").hidden = this.part(".user .actions").hidden = isEditing;
    this.part("form [type=submit]").textContent = this.node.nextSibling ? "Send as a new chat" : "Send";
    this.part("textarea").value = text;
    (isEditing ? this.part("textarea") : page.prompt).focus();
  }

  draw(isRunning) {
    const { content, thought, thoughtSeconds, progress } = this.turn.reply;
    this.part(".prefill").hidden = !isRunning || Boolean(content || thought);
    if (progress && !progress.queued) {
      Object.assign(this.part("progress"), { max: progress.total, value: progress.processed });
      this.part(".prefill span").textContent = `Reading ${count(progress.processed)} of ${count(progress.total)} tokens`;
    }
    this.part("details").hidden = !thought;
    this.part("summary").textContent =
      isRunning && !content ? "Thinking…" : `Thought for ${count(Math.max(thoughtSeconds ?? 0, 1))} s`;
    const shown = this.part(".thought");
    if (!shown.firstChild) shown.append("");
    shown.firstChild.appendData(thought.slice(shown.firstChild.length));
    showMarkdown(this.part(".answer"), content);
    this.part(".figures").textContent = figures(this.turn.reply);
  }
}
