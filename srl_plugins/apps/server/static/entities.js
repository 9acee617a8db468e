// The list of entities, and the drawing of the chosen one among its neighbours.

import { button, byId, counted, element, number, shape } from "./dom.js";

const LISTED = 40, NEIGHBOURS = 10, LONGEST_LABEL = 24;
const short = (text) => ([...text].length > LONGEST_LABEL ? `${[...text].slice(0, LONGEST_LABEL - 1).join("")}…` : text);

export class Entities {
  #all = [];
  // Those of the current document, by number. Each row of a table is a document.
  #numbered = new Map();
  #limit = LISTED;
  #choose;

  constructor(choose) {
    this.#choose = choose;
  }

  clear() {
    [this.#all, this.#limit] = [[], LISTED];
    this.#numbered.clear();
  }

  /** Sets each mention's `of`, and each fact's `ends` and `about`. */
  add(sentence) {
    if (sentence.opens_document) this.#numbered.clear();
    for (const mention of sentence.mentions) {
      const { entity, name, type, proper } = mention;
      if (!this.#numbered.has(entity)) this.#numbered.set(entity, this.#all[this.#all.push({ count: 0 }) - 1]);
      mention.of = Object.assign(this.#numbered.get(entity), { name, type, proper });
      mention.of.count += 1;
    }
    for (const item of sentence.facts) {
      item.ends = ["subject", "object"].map((part) => this.#numbered.get(item.entities[part]));
      const within = ({ start, end }) => item.marks.some(([from, to]) => from < end && start < to);
      const isSource = ({ name }) => name === item.fact.attributed_name;
      item.about = [...item.ends, ...sentence.mentions.filter(within).map((mention) => mention.of)];
      if (item.fact.attributed_name) item.about.push(...this.#numbered.values().filter(isSource));
    }
  }

  list(chosen) {
    const main = this.#all.filter((entity) => entity.proper || entity.count > 1).sort((a, b) => b.count - a.count);
    const hadFocus = [...byId("entities").children].indexOf(document.activeElement);
    const buttons = main.slice(0, this.#limit).map((entity) => {
      const parts = [element("bdi", "", entity.name), element("small", "", number(entity.count))];
      const made = button(`entity ${entity.type}`, () => this.#choose(entity === chosen ? null : entity), ...parts);
      made.setAttribute("aria-pressed", entity === chosen);
      return Object.assign(made, { title: `${entity.type}, ${counted(entity.count, "mention")}` });
    });
    const more = () => ((this.#limit *= 3), this.list(chosen));
    if (main.length > this.#limit) buttons.push(button("quiet", more, `${number(main.length - this.#limit)} more`));
    byId("entities").replaceChildren(...buttons);
    buttons[hadFocus]?.focus({ preventScroll: true });
    byId("entity-count").textContent = number(main.length);
  }

  /** As in `srl graph`, a line joins two entities that share an asserted fact. */
  draw(chosen, rows) {
    const neighbours = new Map();
    for (const { ends, fact, parts } of chosen ? rows.flatMap((row) => row.items) : []) {
      const other = ends[1 - ends.indexOf(chosen)];
      if (fact.stance !== "asserted" || !ends.includes(chosen) || !other || other === chosen) continue;
      neighbours.set(other, [...(neighbours.get(other) ?? []), parts.map(([, text]) => text).join(" ")]);
    }
    byId("graph").hidden = !chosen;
    if (!chosen) return;
    const drawn = [...neighbours].sort((a, b) => b[1].length - a[1].length).slice(0, NEIGHBOURS);
    const height = Math.max(1, drawn.length) * 26 + 30, centre = [14, 14];
    const node = (entity, [x, y], title) => {
      const made = shape("g", { class: entity.type }, shape("title", {}, title), shape("circle", { cx: x, cy: y, r: entity === chosen ? 9 : 6 }));
      made.append(shape("text", { x: x + 14, y: y + 5 }, short(entity.name)));
      made.onclick = () => this.#choose(entity);
      return made;
    };
    const places = drawn.map((_, at) => [52, 44 + 26 * at]);
    const lines = drawn.map(([, facts], at) => shape("path", { d: `M${centre}Q14,${places[at][1]} ${places[at]}`, "stroke-width": Math.min(facts.length, 5) }));
    const nodes = drawn.map(([entity, facts], at) => node(entity, places[at], facts.slice(0, 5).join("\n")));
    const attributes = { viewBox: `0 0 240 ${height}`, role: "img", "aria-label": `${chosen.name}, and the entities that share an asserted fact with it` };
    const note = drawn.length ? `It shares asserted facts with ${number(neighbours.size)}${neighbours.size > NEIGHBOURS ? `, of which ${NEIGHBOURS} are drawn` : ""}.` : "It shares no asserted fact with another entity.";
    byId("graph").replaceChildren(shape("svg", attributes, ...lines, node(chosen, centre, chosen.type), ...nodes), element("figcaption", "", note));
  }
}
