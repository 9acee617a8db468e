// One sentence of the document, with its facts beside it.

import { button, counted, element } from "./dom.js";

// The only markup that is not built here. The server drew it, and escaped the text in it.
const asDrawn = { createHTML: (html) => html };
const drawings = window.trustedTypes?.createPolicy("frames", asDrawn) ?? asDrawn;

function drawn(frames) {
  const holder = element("div", "srl");
  holder.innerHTML = drawings.createHTML(frames.map((frame) => frame.drawing).join(""));
  return holder;
}

/** `marks` are `[start, end, kind]`, in Unicode characters. Where two overlap, the first wins. */
function marked(text, marks) {
  const characters = [...text], kinds = [], parts = [];
  for (const [start, end, kind] of marks) for (let at = start; at < end; at++) kinds[at] ??= kind;
  for (let start = 0, end = 1; start < characters.length; start = end++) {
    while (end < characters.length && kinds[end] === kinds[start]) end++;
    const words = characters.slice(start, end).join("");
    parts.push(kinds[start] ? element("mark", kinds[start], words) : words);
  }
  return parts;
}

function factOf({ fact, parts, badges }, sentence) {
  const words = parts.flatMap(([kind, text]) => [element("bdi", kind, text), " "]);
  const marks = badges.flatMap(([kind, text]) => [element("span", `badge ${kind}`, text), " "]);
  const holder = element("details", "fact", element("summary", "", ...words, element("span", "badges", ...marks)));
  holder.addEventListener("toggle", () => {
    if (holder.children.length > 1) return;
    const notes = {
      Confidence: `${Math.round(fact.confidence * 100)}%`,
      Factuality: fact.factuality?.toFixed(2),
      "Stance from": fact.stance_cue,
      Condition: fact.condition,
      Date: fact.date,
    };
    const listed = Object.entries(notes).filter(([, value]) => value).map(([name, value]) => `${name}: ${value}`);
    holder.append(drawn(sentence.frames.filter((frame) => frame.index === fact.predicate_index)), element("p", "notes", listed.join(" · ")));
  });
  return holder;
}

/** `before` is the sentence that is shown above it. */
export function rowOf({ sentence, items }, before, { entity, least }) {
  const text = Object.assign(element("p", "sentence"), { dir: "auto" });
  const mentions = sentence.mentions.filter((mention) => mention.of === entity).map(({ start, end }) => [start, end, "mention"]);
  // The facts that are open, the last one first. The pointer does not take their marks away.
  let opened = [];
  const mark = (item) => text.replaceChildren(...marked(sentence.text, [...((opened[0] ?? item)?.marks ?? []), ...mentions]));
  const facts = items.map((item) => {
    const holder = factOf(item, sentence);
    holder.onmouseenter = holder.firstChild.onfocus = () => mark(item);
    holder.onmouseleave = holder.firstChild.onblur = () => mark();
    holder.addEventListener("toggle", () => {
      opened = [...(holder.open ? [item] : []), ...opened.filter((other) => other !== item)];
      mark();
    });
    return holder;
  });
  mark();

  const frames = sentence.frames.filter((frame) => frame.confidence >= least);
  const toggle = button("frames-toggle", () => {
    const shown = row.querySelector(":scope > .srl");
    shown ? shown.remove() : row.append(drawn(frames));
    toggle.setAttribute("aria-expanded", !shown);
  }, counted(frames.length, "frame"));
  toggle.setAttribute("aria-expanded", false);
  const place = sentence.place !== before?.place && sentence.place && Object.assign(element("h3", "place", sentence.place), { dir: "auto" });
  const row = element("article", "row", place, element("div", "passage", text, frames.length && toggle), element("div", "facts", ...facts));
  row.classList.toggle("opens", sentence.paragraph !== before?.paragraph || sentence.number !== before?.number + 1);
  return row;
}
