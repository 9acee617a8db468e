// The text with one fact's words marked.

import { byId, element, number, pager, reveal } from "./dom.js";

// A paragraph is laid out whole whenever a mark in it moves.
const MOST_IN_A_PARAGRAPH = 40;

/** Offsets count code points, as Python's do. */
function marked(text, marks) {
  const [characters, parts] = [Array.from(text), []];
  let done = 0;
  for (const [start, end, part] of marks) {
    parts.push(characters.slice(done, start).join(""), element("mark", part, characters.slice(start, end).join("")));
    done = end;
  }
  return [...parts, characters.slice(done).join("")];
}

/** Within a paragraph, a sentence comes one space after the last one's punctuation. */
function opensParagraph(sentence, last) {
  return !last || sentence.is_item || /[\p{L}\p{N}]$/u.test(last.text) || sentence.start !== last.start + Array.from(last.text).length + 1;
}

export class Passage {
  sentences = [];
  current = null;
  #pane = byId("passage");
  #caption;

  /** `onChoose` is given a sentence that the reader has turned to. */
  constructor(onChoose) {
    this.#caption = pager("sentence-pager", (step) => onChoose(this.sentences[this.current.number + step]));
    this.#pane.onclick = ({ target }) => {
      const sentence = this.sentences[target.closest(".sentence")?.dataset.number];
      if (sentence && getSelection().isCollapsed) onChoose(sentence);
    };
  }

  clear() {
    [this.sentences, this.current] = [[], null];
    this.#pane.replaceChildren();
  }

  add(sentence) {
    const isNewPlace = sentence.place && sentence.place !== this.sentences.at(-1)?.place;
    if (isNewPlace) this.#pane.append(element("div", "place", sentence.place));
    const last = this.#pane.lastElementChild;
    if (isNewPlace || opensParagraph(sentence, this.sentences.at(-1)) || last.childElementCount >= MOST_IN_A_PARAGRAPH) {
      this.#pane.append(Object.assign(element("p"), { dir: "auto" }));
    }
    sentence.node = element("span", "sentence", sentence.text);
    sentence.node.dataset.number = sentence.number = this.sentences.length;
    this.#pane.lastElementChild.append(sentence.node, " ");
    this.sentences.push(sentence);
  }

  count() {
    const [at, total] = [this.current?.number ?? 0, this.sentences.length];
    this.#caption(`Sentence ${number(at + 1)} of ${number(total)}`, at, total);
  }

  /** `item` is one of the sentence's facts, or nothing. */
  show(sentence, item) {
    this.current?.node.classList.remove("current");
    this.current?.node.replaceChildren(this.current.text);
    this.current = sentence;
    sentence.node.classList.add("current");
    sentence.node.replaceChildren(...marked(sentence.text, item?.marks ?? []));
    reveal(this.#pane, sentence.node);
    if (item) reveal(this.#pane, sentence.node.querySelector("mark.relation") ?? sentence.node);
    this.count();
  }
}
