// A sentence with its facts beside it, and a fact on a line of its own.
// Each takes the `reader`, for its filters and for the moves that it offers.

import { button, counted, element, folded, keyed } from "./dom.js";
import { entityButton } from "./entities.js";
import { matchesIn } from "./search.js";

const FACTS_AT_FIRST = 4;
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

const foundIn = (text, { patterns }) => matchesIn(patterns, text).map(([start, end]) => [start, end, "found"]);
const paragraph = (className, ...children) => Object.assign(element("p", className, ...children), { dir: "auto" });
const percent = (share) => share && `${Math.round(share * 100)}%`;
const partsOf = ({ parts }) => parts.flatMap(([kind, text]) => [element("bdi", kind, text), " "]);
const badgesOf = (badges) => element("span", "badges", ...badges.flatMap(([kind, text]) => [element("span", `badge ${kind}`, text), " "]));

/** It is filled when it first opens. `item.openIn` has the keys under which it is open, and outlasts the drawing. */
function disclosure(className, item, key, summary, fill) {
  const holder = element("details", className, keyed(element("summary", "", ...summary), key));
  const open = () => holder.children.length > 1 || holder.append(...fill().filter(Boolean));
  if ((holder.open = (item.openIn ??= new Set()).has(key))) open();
  holder.addEventListener("toggle", () => {
    if (!holder.open) return item.openIn.delete(key);
    if (item.openIn.has(key)) return;
    item.openIn.add(key);
    open();
    holder.scrollIntoView({ block: "nearest" });
  });
  return holder;
}

function notesOf({ fact }) {
  const notes = {
    Confidence: percent(fact.confidence),
    Factuality: fact.factuality?.toFixed(2),
    "Stance from": fact.stance_cue,
    Party: fact.party,
    Condition: fact.condition,
    Date: fact.date,
  };
  for (const part of ["subject", "object", "attributed"]) {
    const [name, sureness] = [fact[`${part}_name`], fact[`${part}_name_confidence`]];
    if (sureness && sureness < 1) notes[`Refers to ${name}`] = percent(sureness);
  }
  return element("p", "notes", Object.entries(notes).filter(([, value]) => value).map(([name, value]) => `${name}: ${value}`).join(" · "));
}

function movesOf(item, reader, ...more) {
  const others = item.about.filter((entity) => entity.isListed && entity !== reader.filters.entity);
  return element("p", "moves", ...more, ...others.map((entity) => entityButton(entity, reader.choose)));
}

function factOf(item, reader) {
  const { fact, sentence } = item;
  return disclosure("fact", item, `fact ${item.id}`, [...partsOf(item), badgesOf(item.badges)], () => [
    fact.statement && paragraph("statement", fact.statement),
    drawn(sentence.frames.filter((frame) => frame.index === fact.predicate_index)),
    notesOf(item),
    movesOf(item, reader),
  ]);
}

/** Its statement, or its parts where it has none. It opens on its sentence, after the one before. */
export function lineOf(item, list, reader, lead) {
  const { fact, sentence } = item;
  // A statement says by itself who reports it, and whether it is negated.
  const badges = item.badges.filter(([kind]) => (fact.statement ? kind === fact.norm || kind === "denied" : kind !== "asserted"));
  const words = element("span", "words", ...(fact.statement ? [element("bdi", "", ...marked(fact.statement, foundIn(fact.statement, reader.filters))), " "] : partsOf(item)));
  return disclosure("line", item, `${list} ${item.id}`, [lead, words, badgesOf(badges)], () => [
    paragraph("sentence", sentence.before && element("span", "before", sentence.before.text, " "), ...marked(sentence.text, item.marks)),
    notesOf(item),
    movesOf(item, reader, button("chip", () => reader.showInText(sentence), "Show in the text")),
  ]);
}

const placeOf = (sentence, before) => sentence.place && sentence.place !== before?.place && Object.assign(element("h3", "place", sentence.place), { dir: "auto" });

/** A line for each duty, ban or right. `before` is the sentence that is shown above them. */
export function termsOf({ sentence, items }, before, reader) {
  const party = ({ fact }) => !reader.filters.view.party && element("bdi", "lead", fact.party ?? "No party");
  return element("article", "terms", placeOf(sentence, before), ...items.map((item) => lineOf(item, "term", reader, party(item))));
}

/** `before` is the sentence that is shown above it. */
export function rowOf({ sentence, items }, before, reader) {
  const { entity, least } = reader.filters, text = paragraph("sentence");
  const steady = [
    ...foundIn(sentence.text, reader.filters),
    ...sentence.mentions.filter((mention) => mention.of === entity).map(({ start, end }) => [start, end, "mention"]),
  ];
  // The facts that are open, the last one first. One that is pointed at goes before them.
  let opened = items.filter((item) => item.openIn?.has(`fact ${item.id}`));
  const mark = (pointed) => text.replaceChildren(...marked(sentence.text, [...((pointed ?? opened[0])?.marks ?? []), ...steady]));
  const facts = folded(items, FACTS_AT_FIRST, sentence, (item) => {
    const holder = factOf(item, reader);
    holder.onmouseenter = holder.firstChild.onfocus = () => mark(item);
    holder.onmouseleave = holder.firstChild.onblur = () => mark();
    holder.addEventListener("toggle", () => {
      opened = [...(holder.open ? [item] : []), ...opened.filter((other) => other !== item)];
      mark(holder.matches(":hover") ? item : null);
    });
    return holder;
  }, "facts");
  mark();

  const frames = sentence.frames.filter((frame) => frame.confidence >= least);
  const showFrames = (isShown) => {
    toggle.setAttribute("aria-expanded", (sentence.showsFrames = isShown));
    isShown ? passage.after(drawn(frames)) : row.querySelector(":scope > .srl")?.remove();
  };
  const toggle = button("frames-toggle", () => {
    showFrames(!sentence.showsFrames);
    row.querySelector(":scope > .srl .frame")?.scrollIntoView({ block: "nearest" });
  }, counted(frames.length, "frame"));
  const passage = element("div", "passage", text, frames.length && keyed(toggle, `frames ${sentence.number}`));
  const row = element("article", "row", placeOf(sentence, before), passage, element("div", "facts", ...facts));
  row.classList.toggle("opens", sentence.paragraph !== before?.paragraph || sentence.number !== before?.number + 1);
  showFrames(Boolean(sentence.showsFrames));
  return row;
}
