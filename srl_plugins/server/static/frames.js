// The frames of the chosen sentence, and of those around it.

import { byId, element, reveal } from "./dom.js";

// The only markup that is not built here. The server drew it, and escaped the text in it.
const asDrawn = { createHTML: (html) => html };
const drawings = window.trustedTypes?.createPolicy("frames", asDrawn) ?? asDrawn;
const SENTENCES_AT_ONCE = 12;

function groupOf(sentence) {
  const template = element("template");
  template.innerHTML = drawings.createHTML(sentence.drawing);
  const why = sentence.frames.length ? "The slider or the switches hide its frames" : "It has no predicate";
  const note = element("p", "frameless", element("bdi", "", sentence.text), element("small", "", why));
  return element("div", "group", template.content, note);
}

export class Frames {
  #pane = byId("frames");
  #drawn = [];

  /** `onChoose` is given the sentence and the frame that the reader has clicked. */
  constructor(onChoose) {
    this.#pane.onclick = ({ target }) => {
      const group = target.closest(".group");
      if (!group || !getSelection().isCollapsed) return;
      const sentence = this.#drawn[[...this.#pane.children].indexOf(group)];
      onChoose(sentence, sentence.frames[[...group.children].indexOf(target.closest(".frame"))]);
    };
  }

  /** `frame` is one of those of the `current` sentence, or nothing. */
  show(sentences, current, frame, filter) {
    const first = current.number - (current.number % SENTENCES_AT_ONCE);
    const wanted = sentences.slice(first, first + SENTENCES_AT_ONCE);
    if (wanted[0] !== this.#drawn[0] || wanted.length !== this.#drawn.length) {
      this.#pane.replaceChildren(...wanted.map(groupOf));
      [this.#drawn, this.#pane.scrollTop] = [wanted, 0];
    }
    wanted.forEach((sentence, at) => {
      const group = this.#pane.children[at];
      group.classList.toggle("current", sentence === current);
      group.lastChild.hidden = sentence.frames.some(filter.allows);
      sentence.frames.forEach((outline, place) => {
        const row = group.children[place];
        row.hidden = !filter.allows(outline);
        row.classList.toggle("current", outline === frame);
        row.querySelectorAll(".span").forEach((span, order) => span.classList.toggle("unsure", outline.spans[order] < filter.least));
      });
    });
    const group = this.#pane.children[current.number - first];
    reveal(this.#pane, group);
    reveal(this.#pane, group.querySelector(".current") ?? group);
  }
}
