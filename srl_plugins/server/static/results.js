// Holds what has been labelled, and shows the part of it that passes the toolbar's filters.

import { byId, counted, number } from "./dom.js";
import { Frames } from "./frames.js";
import { Passage } from "./passage.js";
import { FactTable, standing } from "./table.js";

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

function searchable(fact) {
  const badges = standing(fact).map(([, text]) => text);
  return folded([fact.subject, fact.relation, fact.object, ...fact.modifiers, fact.roleset, ...badges].join(" "));
}

/** The slider and the switches, as the options of a request. */
export function options() {
  return {
    min_confidence: byId("least").value / 100,
    auxiliaries: byId("auxiliaries").checked,
    nouns: byId("nouns").checked,
  };
}

function currentFilter() {
  const { min_confidence, auxiliaries, nouns } = options();
  const shown = { auxiliary: auxiliaries, noun: nouns };
  // A fact from an apposition has no frame.
  const allows = (frame) => !frame || ((shown[frame.kind] ?? true) && frame.confidence >= min_confidence);
  return { least: min_confidence, allows };
}

export class Results {
  // An item is a fact, with its sentence, its frame, its marks and its line of CSV.
  shown = [];
  #items = [];
  #selected = null;
  #table = new FactTable((item) => this.#select(item.sentence, item));
  #passage = new Passage((sentence) => this.#turnTo(sentence));
  #frames = new Frames((sentence, frame) => this.#turnTo(sentence, frame));

  constructor() {
    for (const id of ["search", "least", "auxiliaries", "nouns"]) byId(id).oninput = () => this.#refresh(true);
    const views = document.querySelectorAll(".views button");
    for (const button of views) {
      button.onclick = () => {
        byId("panes").dataset.view = button.dataset.view;
        for (const other of views) other.setAttribute("aria-pressed", other === button);
      };
    }
  }

  get summary() {
    return `${counted(this.#items.length, "fact")} in ${counted(this.#passage.sentences.length, "sentence")}`;
  }

  clear() {
    [this.#items, this.shown, this.#selected] = [[], [], null];
    this.#passage.clear();
    byId("search").value = "";
    byId("results").hidden = true;
    byId("results").classList.remove("stale");
  }

  add(sentences) {
    for (const sentence of sentences) {
      this.#passage.add(sentence);
      for (const item of sentence.facts) {
        const frame = sentence.frames.find(({ index }) => index === item.fact.predicate_index);
        this.#items.push({ ...item, sentence, frame, words: searchable(item.fact) });
      }
    }
    if (!sentences.length) return;
    byId("results").hidden = false;
    this.#refresh(false);
  }

  #refresh(filterChanged) {
    const [filter, terms] = [currentFilter(), folded(byId("search").value).split(/\s+/)];
    this.shown = this.#items.filter(
      ({ fact, frame, words }) => fact.confidence >= filter.least && filter.allows(frame) && terms.every((term) => words.includes(term)),
    );
    this.#table.show(this.shown);
    this.#describe(filterChanged);
    const { current, sentences } = this.#passage;
    if (filterChanged || !current) {
      const item = this.shown.includes(this.#selected) ? this.#selected : this.shown[0];
      this.#select(item?.sentence ?? current ?? sentences[0], item, true);
    } else {
      this.#table.select(this.#selected);
      this.#passage.count();
    }
  }

  #describe(aloud) {
    const [shown, all] = [this.shown.length, this.#items.length];
    byId("count").textContent = shown === all ? this.summary : `${number(shown)} of ${this.summary}`;
    if (aloud) byId("announcement").textContent = byId("count").textContent;
    byId("least-shown").textContent = `≥ ${byId("least").value}%`;
    byId("table").hidden = byId("csv").disabled = byId("json").disabled = !shown;
    byId("no-facts").hidden = shown > 0;
    byId("no-facts").textContent = all
      ? "No fact passes the search, the slider and the switches."
      : "No facts were found. A fact needs a predicate, such as a verb, and someone or something that it is about.";
  }

  #turnTo(sentence, frame) {
    const item = this.shown.find((item) => item.sentence === sentence && (!frame || item.frame === frame));
    this.#select(sentence, item, true, frame);
  }

  #select(sentence, item, scroll, frame = item?.frame) {
    this.#selected = item;
    this.#table.select(item, scroll);
    this.#passage.show(sentence, item);
    this.#frames.show(this.#passage.sentences, sentence, frame, currentFilter());
  }
}
