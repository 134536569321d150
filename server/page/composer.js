// The box in which the next message is written, and the pictures that are pasted, dropped or attached to it.

import { element, iconButton, page } from "./dom.js";
import { remembered } from "./storage.js";

const MOST_BYTES = 20e6;
let pictures = []; // data URLs

function showPictures(changed) {
  pictures = changed;
  const remove = (index) => () => showPictures(pictures.filter((_, other) => other !== index));
  const holder = (src, index) =>
    element("div", {}, element("img", { src, alt: "Attached picture" }), iconButton("close", "Remove picture", remove(index)));
  page.attached.replaceChildren(...pictures.map(holder));
}

async function readPicture(file) {
  if (!/^image\/(png|jpeg|webp|gif)$/.test(file.type))
    throw new Error(`${file.name} is not a PNG, JPEG, WebP or GIF picture.`);
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than ${MOST_BYTES / 1e6} MB.`);
  try {
    (await createImageBitmap(file)).close();
    return await new Promise((resolve, reject) => {
      const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: reject });
      reader.readAsDataURL(file);
    });
  } catch {
    throw new Error(`${file.name} is damaged, or cannot be read.`);
  }
}

// Takes the message out of the box: { text, pictures }, or null if there is none.
export function takeMessage() {
  const message = { text: page.prompt.value, pictures };
  if (!message.text.trim() && !pictures.length) return null;
  page.prompt.value = "";
  showPictures([]);
  return message;
}

export function giveBack(message) {
  page.prompt.value = [message.text, page.prompt.value].filter(Boolean).join("\n");
  showPictures([...message.pictures, ...pictures]);
}

// In a text box, Enter submits its form and Shift+Enter adds a line. A phone has no Shift, so there Enter adds one.
export function submitOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || matchMedia("(pointer: coarse)").matches) return;
  event.preventDefault();
  event.target.form.requestSubmit();
}

export function watchComposer({ canSee, onError }) {
  async function attach(files) {
    onError(canSee() ? null : new Error("This model has no vision tower, so it cannot see pictures."));
    for (const file of canSee() ? files : [])
      await readPicture(file).then((picture) => showPictures([...pictures, picture]), onError);
    page.prompt.focus();
  }

  page.prompt.value ||= remembered.draft;
  addEventListener("pagehide", () => (remembered.draft = page.prompt.value));
  page.prompt.onkeydown = submitOnEnter;
  page.attach.onclick = () => page.files.click();
  page.files.onchange = () => {
    attach([...page.files.files]);
    page.files.value = "";
  };
  // A spreadsheet copies its cells both as text and as a picture. The text is what was meant.
  page.prompt.onpaste = (event) => {
    const { files, types } = event.clipboardData;
    if (!files.length || (types.includes("text/plain") && types.includes("text/html"))) return;
    event.preventDefault();
    attach([...files]);
  };
  for (const type of ["dragover", "dragleave", "drop"])
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      page.composer.classList.toggle("target", type === "dragover");
      if (type === "drop") attach([...event.dataTransfer.files]);
    });
}
