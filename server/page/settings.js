// The settings dialog: the system prompt, sampling and the theme. A change holds at once, for every chat.

import { page } from "./dom.js";
import { remembered } from "./storage.js";

const fields = [...page.settings.querySelectorAll("[name]")];

function showSettings() {
  const settings = remembered.settings;
  for (const field of fields) field.value = settings[field.name] ?? "";
  document.documentElement.dataset.theme = settings.theme ?? "";
}

// What the settings add to a request. Each number field is named as the API names it, and empty for its default.
export function requestFields(messages) {
  const settings = remembered.settings;
  const numbers = fields.filter(({ type, name }) => type === "number" && settings[name]);
  return {
    messages: [...(settings.system?.trim() ? [{ role: "system", content: settings.system }] : []), ...messages],
    ...Object.fromEntries(numbers.map(({ name }) => [name, Number(settings[name])])),
  };
}

export function watchSettings() {
  page["open-settings"].onclick = () => {
    showSettings();
    page.settings.showModal();
  };
  page.settings.oninput = ({ target }) => {
    if (target.checkValidity()) remembered.change({ [target.name]: target.value });
    if (target.name === "theme") showSettings();
  };
  page.defaults.onclick = () => {
    remembered.change(Object.fromEntries(fields.filter(({ type }) => type === "number").map(({ name }) => [name, ""])));
    showSettings();
  };
  showSettings();
}
