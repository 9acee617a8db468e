// The table of facts. Only one page of it is in the document, however many facts there are.

import { byId, element, number, pager } from "./dom.js";

const PAGE = 100;
const DETAILS = { time: "when", location: "where", condition: "condition" };

/** Why a fact is not a plain assertion, as pairs of a class and its words. */
export function standing(fact) {
  // What is negated has a low factuality too, and needs no second badge for it.
  const doubtful = fact.factuality !== null && fact.factuality < 0.5 && !fact.negated;
  return [
    fact.negated && ["negated", "negated"],
    fact.modality && ["modality", fact.modality],
    (doubtful || fact.condition) && ["unasserted", fact.condition ? "conditional" : "hypothetical"],
    fact.attributed_to && ["attributed", `source: ${fact.attributed_to}`],
  ].filter(Boolean);
}

function rowOf({ fact }) {
  const words = (text) => text && element("bdi", "", text);
  const badges = standing(fact).map(([kind, text]) => element("em", kind, text));
  const details = fact.modifiers.map((text) => {
    const key = Object.keys(DETAILS).find((name) => fact[name]?.includes(text));
    return element("div", "", key && element("small", "", DETAILS[key]), words(text));
  });
  const [meter, percent] = [element("span", "meter"), `${Math.round(100 * fact.confidence)}%`];
  meter.style.setProperty("--share", percent);
  return element(
    "tr",
    badges.map((badge) => badge.className).join(" "),
    element("td", "subject", words(fact.subject)),
    element("td", "relation", words(fact.relation), badges.length && element("div", "badges", ...badges)),
    element("td", "object", words(fact.object)),
    element("td", "details", ...details),
    element("td", "confidence", meter, percent),
  );
}

export class FactTable {
  #body = byId("facts");
  #items = [];
  #drawn = [];
  #first = 0;
  #caption = pager("fact-pager", (step) => this.#go(this.#first + step * PAGE));
  #onPoint;

  /** `onPoint` is given the item that the pointer or the keyboard has reached. */
  constructor(onPoint) {
    this.#onPoint = onPoint;
    const point = ({ target }) => {
      const row = target.closest("tr");
      if (row && row.getAttribute("aria-selected") !== "true") onPoint(this.#drawn[row.sectionRowIndex]);
    };
    // Rows that scroll under a resting pointer are not pointed at.
    this.#body.onpointermove = (event) => event.pointerType !== "touch" && point(event);
    this.#body.addEventListener("focusin", point);
    this.#body.onkeydown = (event) => this.#onKey(event);
  }

  show(items) {
    this.#items = items;
    this.#draw(this.#first < items.length ? this.#first : 0);
  }

  /** Turns to the item's page. With no item, no row is selected. */
  select(item, scroll) {
    const at = this.#items.indexOf(item);
    if (at >= 0) this.#draw(at - (at % PAGE));
    const chosen = this.#body.rows[at - this.#first];
    for (const row of this.#body.rows) {
      row.setAttribute("aria-selected", row === chosen);
      row.tabIndex = row === (chosen ?? this.#body.rows[0]) ? 0 : -1;
    }
    const pane = this.#body.closest(".card");
    if (scroll && chosen) pane.scrollTop = chosen.offsetTop - pane.clientHeight / 3;
  }

  /** Rows that have not changed stay, and keep the focus while more facts arrive. */
  #draw(first) {
    const [wanted, total] = [this.#items.slice(first, first + PAGE), this.#items.length];
    let same = 0;
    while (same < wanted.length && wanted[same] === this.#drawn[same]) same++;
    while (this.#body.rows.length > same) this.#body.deleteRow(-1);
    this.#body.append(...wanted.slice(same).map(rowOf));
    if (!same) this.#body.closest(".card").scrollTop = 0;
    [this.#drawn, this.#first] = [wanted, first];
    this.#caption(`${number(first + 1)}–${number(first + wanted.length)}`, first / PAGE, Math.ceil(total / PAGE));
  }

  #go(at) {
    const item = this.#items[Math.max(0, Math.min(at, this.#items.length - 1))];
    this.#onPoint(item);
    return this.#body.rows[this.#drawn.indexOf(item)];
  }

  #onKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE, PageUp: -PAGE, End: Infinity, Home: -Infinity }[event.key];
    if (!step) return;
    event.preventDefault();
    const row = this.#go(this.#first + event.target.sectionRowIndex + step);
    row.focus({ preventScroll: true });
    row.scrollIntoView({ block: "nearest" });
  }
}
