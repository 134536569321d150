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

// A few bytes of TeX can take minutes or gigabytes: macros that double, or an alignat with a billion columns. So a
// formula may define no macro, must spell its environments plainly, and gets at most nine pairs of columns.
const COSTLY_TEX = [
  /\\(?:[egx]?def|let|futurelet|(?:new|renew|provide)command)(?![a-z])/i,
  /\\begin(?! *\{[a-z]+\*?\})/i,
  /\\begin *\{align(?:ed)?at\*?\}(?!\{\d\})/,
];

// marked takes quadratic time over some text, such as thousands of lone asterisks, and pads each row of a table to
// the width of its head. A reply that takes too long is shown as written.
const MOST_MILLISECONDS = 2000;
const TOO_WIDE_A_TABLE = /^[^\n]*\n(?:[ :-]*\|){100}/;
let deadline;

function checkDeadline() {
  if (performance.now() > deadline) throw new Error("The Markdown takes too long.");
}

// marked calls this before each of its own tokens.
function mathToken(pattern, source) {
  checkDeadline();
  const match = pattern.exec(source);
  const isDisplayed = Boolean(match?.[1] ?? match?.[2]);
  return match ? { type: "math", raw: match[0], formula: match.slice(1).join(""), isDisplayed } : undefined;
}

marked.use({
  gfm: true,
  breaks: true,
  mangle: false,
  // Returning nothing turns a rule off, and false leaves it to marked.
  tokenizer: { html() {}, tag() {}, table: (source) => (TOO_WIDE_A_TABLE.test(source) ? undefined : false) },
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
  text.replace(/^ *(`{3,}|~{3,}).*\n[^]*?(?:^[ \t]*\1|$(?![^]))/gm, (block) => block.replaceAll("\t", TAB));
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
  if (COSTLY_TEX.some((pattern) => pattern.test(formula))) return showTabs(raw);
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
  checkDeadline();
  return tokens.flatMap((token) => BUILDERS[token.type]?.(token) ?? showTabs(token.raw));
}

const sources = new WeakMap(); // what each block that is shown was made from
const givenUp = new WeakSet(); // the parents whose text was too slow, or nested too deeply

// Leaves the blocks that have not changed alone, so that a selection in them survives the stream.
function showBlocks(parent, text) {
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
}

export function showMarkdown(parent, text) {
  deadline = performance.now() + MOST_MILLISECONDS;
  try {
    if (!givenUp.has(parent)) return showBlocks(parent, text);
  } catch {
    givenUp.add(parent);
  }
  parent.replaceChildren(element("div", { className: "plain" }, text));
}
