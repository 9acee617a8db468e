// What the reader has chosen to see.

import { button, byId, element, number } from "./dom.js";

const CHOICES = {
  stance: { asserted: "Asserted", reported: "Reported", denied: "Denied", supposed: "Supposed", asked: "Asked" },
  norm: { duty: "Duties", ban: "Bans", right: "Rights" },
};
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

/** Its distinct words, in lower case. `Lee's` counts as `Lee` too, unless it is being looked for. */
function wordsOf(text, isQuery) {
  const pieces = segmenter.segment(text.toLowerCase().replaceAll("’", "'"));
  const words = [...pieces].filter((piece) => piece.isWordLike).map((piece) => piece.segment);
  return new Set(isQuery ? words : words.flatMap((word) => [word, word.split("'")[0]]));
}

export class Filters {
  #chosen = { stance: new Set(), norm: new Set() };
  #chips = [];
  #query = [];
  #least = 0;
  entity = null;

  constructor(onChange) {
    for (const [key, choices] of Object.entries(CHOICES)) {
      for (const [value, name] of Object.entries(choices)) {
        const toggle = () => {
          this.#chosen[key].delete(value) || this.#chosen[key].add(value);
          onChange();
        };
        const chip = button(`chip ${value}`, toggle, name, element("small"));
        this.#chips.push({ key, value, chip });
        byId(key).append(chip);
      }
    }
    byId("search").oninput = byId("least").oninput = onChange;
    byId("clear").onclick = () => {
      this.clear();
      onChange();
    };
  }

  clear() {
    Object.values(this.#chosen).forEach((chosen) => chosen.clear());
    [byId("search").value, this.entity] = ["", null];
  }

  get least() {
    return this.#least;
  }

  /** The names of those in force, but for the slider. */
  get active() {
    const { stance, norm } = this.#chosen;
    const kinds = { search: this.#query.length, stance: stance.size, "kind of rule": norm.size, entity: this.entity };
    return Object.keys(kinds).filter((name) => kinds[name]);
  }

  /** Returns `{sentence, items}` for each sentence that is shown, and counts on the chips. */
  apply(sentences) {
    this.#query = [...wordsOf(byId("search").value, true)];
    this.#least = byId("least").value / 100;
    byId("least-shown").textContent = `${byId("least").value}%`;
    const counts = {}, rows = [], { stance, norm } = this.#chosen;
    const passes = (fact, key) => !this.#chosen[key].size || this.#chosen[key].has(fact[key]);
    for (const sentence of sentences) {
      const found = sentence.facts.filter((item) => this.#finds(sentence, item));
      for (const { fact } of found) {
        if (passes(fact, "norm")) counts[fact.stance] = (counts[fact.stance] ?? 0) + 1;
        if (passes(fact, "stance")) counts[fact.norm] = (counts[fact.norm] ?? 0) + 1;
      }
      const items = found.filter(({ fact }) => passes(fact, "stance") && passes(fact, "norm"));
      if (items.length || (!stance.size && !norm.size && this.#speaksOf(sentence))) rows.push({ sentence, items });
    }
    for (const { key, value, chip } of this.#chips) {
      chip.setAttribute("aria-pressed", this.#chosen[key].has(value));
      chip.lastChild.textContent = number(counts[value] ?? 0);
      chip.hidden = !counts[value] && !this.#chosen[key].has(value);
    }
    byId("clear").hidden = !this.active.length;
    return rows;
  }

  #finds(sentence, item) {
    if (item.fact.confidence < this.#least || (this.entity && !item.about.includes(this.entity))) return false;
    if (!this.#query.length) return true;
    item.words ??= wordsOf([sentence.text, ...item.parts.map(([, text]) => text), item.fact.attributed_name ?? ""].join(" "));
    return this.#query.every((word) => item.words.has(word));
  }

  #speaksOf(sentence) {
    if (this.entity && !sentence.mentions.some((mention) => mention.of === this.entity)) return false;
    return this.#query.every((word) => (sentence.words ??= wordsOf(sentence.text)).has(word));
  }
}
