// Making nodes. Strings become text nodes, and the page's policy lets no string become markup.

export const page = Object.fromEntries([...document.querySelectorAll("[id]")].map((node) => [node.id, node]));

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// `icon` names a symbol of index.html.
export function iconButton(icon, label, onclick) {
  const picture = page["icon-holder"].content.firstElementChild.cloneNode(true);
  picture.firstElementChild.setAttribute("href", `#icon-${icon}`);
  return element("button", { type: "button", className: "icon", title: label, ariaLabel: label, onclick }, picture);
}

// Browsers offer navigator.clipboard only over HTTPS and on localhost, and qwarc speaks plain HTTP.
function copy(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
}

export function copyButton(label, getText) {
  const button = iconButton("copy", label, () => {
    const show = (icon) => button.querySelector("use").setAttribute("href", `#icon-${icon}`);
    copy(getText());
    show("done");
    setTimeout(() => show("copy"), 1500);
  });
  return button;
}

export const count = (number) => Math.round(number).toLocaleString("en");
