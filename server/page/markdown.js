// Markdown to DOM nodes. marked parses it, and its tokens become nodes here, so a model's text never passes
// through an HTML parser. HTML stays text, a picture becomes a link, and a link must lead to the web or to mail.
// KaTeX turns formulas into MathML nodes.
//
// Distributions ship marked 4 or much later ones, which differ in whether a token's `text` is escaped for HTML.
// So text is taken from `raw`.

import { copyButton, element } from "./dom.js";

// $x$ must not touch a word or hold a space at its edge, so that "$5 or $10" stays as it is.
const INLINE_MATH = /^(?:\$\$([^$]+?)\$\$|\\\[([^]+?)\\\]|\\\(([^\n]+?)\\\)|\$(?!\s)([^$`\n]*?[^$`\s\\])\$(?!\w))/;
const BLOCK_MATH = /^ {0,3}(?:\$\$([^$]+?)\$\$|\\\[((?:(?!\\\])[^])+)\\\]) *(?:\n|$)/;

function mathToken(pattern, source) {
  const match = pattern.exec(source);
  const isDisplayed = Boolean(match?.[1] ?? match?.[2]);
  return match ? { type: "math", raw: match[0], formula: match.slice(1).join(""), isDisplayed } : undefined;
}

marked.use({
  gfm: true,
  breaks: true,
  mangle: false,
  tokenizer: { html() {}, tag() {} },
  extensions: [
    { name: "math", level: "block", tokenizer: (source) => mathToken(BLOCK_MATH, source) },
    {
      name: "math",
      level: "inline",
      start: (source) => source.search(/\$|\\[([]/),
      tokenizer: (source, before) =>
        /^\$[^$]/.test(source) && /\w$/.test(before.at(-1)?.raw ?? "") ? undefined : mathToken(INLINE_MATH, source),
    },
  ],
});

// marked 4 turns leading tabs into spaces, which breaks a copied Makefile. In fenced code, this stands in for them.
const TAB = "\ufdd0";
const hideTabs = (text) =>
  text.replace(/^ *(`{3,}|~{3,}).*\n[^]*?(?:^\s*\1|$(?![^]))/gm, (block) => block.replaceAll("\t", TAB));
const showTabs = (text) => text.replaceAll(TAB, "\t");

const ENTITIES = {
  amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0", emsp: "\u2003", copy: "©", reg: "®", deg: "°",
  times: "×", middot: "·", ndash: "–", mdash: "—", hellip: "…", larr: "←", rarr: "→", le: "≤", ge: "≥", ne: "≠",
};

function plainText(text) {
  return showTabs(text).replace(/&(?:#(\d{1,6})|#x([\da-f]{1,5})|(\w+));/gi, (whole, decimal, hex, name) => {
    if (name) return Object.hasOwn(ENTITIES, name) ? ENTITIES[name] : whole;
    return String.fromCodePoint(decimal ? Number(decimal) : parseInt(hex, 16));
  });
}

// <br> is the only way to break a line in a table's cell, so it alone is obeyed.
function textNodes(raw) {
  return raw.split(/<br *\/?>/i).flatMap((line, index) => (index ? [element("br"), plainText(line)] : plainText(line)));
}

function link(target, children) {
  const text = plainText(target);
  if (!/^(https?:\/\/|mailto:)/i.test(text)) return children;
  return element("a", { href: text, title: text, target: "_blank", rel: "noopener noreferrer" }, ...children);
}

function codeSpan({ raw }) {
  const inside = showTabs(raw).replace(/^`+|`+$/g, "").replaceAll("\n", " ");
  return element("code", {}, inside.replace(/^ (.*\S.*) $/, "$1"));
}

function codeBlock({ text, lang }) {
  const code = showTabs(text);
  const heading = element("figcaption", {}, element("span", {}, lang?.split(/\s/)[0] ?? ""));
  heading.append(copyButton("Copy code", () => code));
  return element("figure", {}, heading, element("pre", { tabIndex: 0 }, element("code", {}, code)));
}

function list({ ordered, start, items }) {
  const rows = items.map(({ task, checked, tokens }) => {
    const box = task ? [element("input", { type: "checkbox", checked, disabled: true })] : [];
    return element("li", { className: task ? "item task" : "item" }, ...box, ...nodes(tokens));
  });
  return ordered ? element("ol", { start }, ...rows) : element("ul", {}, ...rows);
}

function table({ header, rows, align }) {
  const row = (tag, cells) =>
    element("tr", {}, ...cells.map((cell, i) => element(tag, { className: align[i] ?? "" }, ...nodes(cell.tokens))));
  const body = element("tbody", {}, ...rows.map((cells) => row("td", cells)));
  return element("div", { className: "table" }, element("table", {}, element("thead", {}, row("th", header)), body));
}

function math({ raw, formula, isDisplayed }) {
  const node = element("span", { className: isDisplayed ? "formula" : "" });
  try {
    katex.render(formula, node, { output: "mathml", displayMode: isDisplayed, maxSize: 10, strict: "ignore" });
    return node;
  } catch {
    return showTabs(raw); // it is not TeX, or not complete yet
  }
}

const around = (tag) => (token) => element(tag, {}, ...nodes(token.tokens));
const nothing = () => [];

const BUILDERS = {
  paragraph: around("p"),
  blockquote: around("blockquote"),
  strong: around("strong"),
  em: around("em"),
  del: (token) => (token.raw.startsWith("~~") ? around("del")(token) : ["~", ...nodes(token.tokens), "~"]),
  heading: (token) => around(`h${Math.min(token.depth + 1, 6)}`)(token),
  text: (token) => (token.tokens ? nodes(token.tokens) : textNodes(token.raw)),
  escape: (token) => token.raw.slice(1),
  link: (token) => link(token.href, nodes(token.tokens)),
  image: (token) => link(token.href, [`[image: ${plainText(token.text) || "untitled"}]`]),
  br: () => element("br"),
  hr: () => element("hr"),
  codespan: codeSpan,
  code: codeBlock,
  list,
  table,
  math,
  space: nothing,
  def: nothing,
  checkbox: nothing,
};

function nodes(tokens) {
  return tokens.flatMap((token) => BUILDERS[token.type]?.(token) ?? showTabs(token.raw));
}

const sources = new WeakMap(); // what each block that is shown was made from

// Leaves the blocks that have not changed alone, so that a selection in them survives the stream.
export function showMarkdown(parent, text) {
  try {
    const tokens = marked.lexer(hideTabs(text));
    const blocks = tokens.filter(({ type }) => BUILDERS[type] !== nothing);
    blocks.forEach((token, index) => {
      const shown = parent.children[index];
      const source = JSON.stringify(tokens.links) + token.raw;
      if (sources.get(shown) === source) return;
      const block = element("div", {}, ...nodes([token]));
      sources.set(block, source);
      if (shown) shown.replaceWith(block);
      else parent.append(block);
    });
    while (parent.children.length > blocks.length) parent.lastChild.remove();
  } catch {
    parent.replaceChildren(element("div", { className: "plain" }, text)); // as when it is nested too deeply
  }
}
