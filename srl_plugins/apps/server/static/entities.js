// The document's entities, what each fact has to do with them, and their list.

import { button, byId, counted, element, keyed, number } from "./dom.js";
import { partyKey } from "./filters.js";

const LISTED = 40;

/** Where it is first mentioned, if another entity has its name. */
export const hintOf = (entity) => entity.hasNamesake && [entity.type, entity.first.place, `sentence ${number(entity.first.number)}`].filter(Boolean).join(" · ");

export function entityButton(entity, choose, ...more) {
  const hint = hintOf(entity);
  const name = element("span", "name", element("bdi", "", entity.name), hint && element("small", "", hint));
  return button(`entity ${entity.type}`, () => choose(entity), name, ...more);
}

export class Entities {
  all = [];
  // Those of the current document, by number, and by each name that they have had. Each row of a table is a document.
  #numbered = new Map();
  #named = new Map();
  #limit = LISTED;

  /** Sets each mention's `of`, and each fact's `ends`, `agent`, `source`, `party` and `about`. */
  add(sentence) {
    if (sentence.opens_document) [this.#numbered, this.#named] = [new Map(), new Map()];
    for (const mention of sentence.mentions) {
      const { entity, name, type, proper, gender } = mention;
      if (!this.#numbered.has(entity)) {
        this.#numbered.set(entity, { id: this.all.length, count: 0, first: sentence, folds: {} });
        this.all.push(this.#numbered.get(entity));
      }
      mention.of = Object.assign(this.#numbered.get(entity), { name, type, proper }, gender && { gender });
      mention.of.count += 1;
      this.#named.set(partyKey(name), mention.of);
    }
    // The sentence's own mentions come first, since two entities may have one name.
    const called = (name, words) => {
      const own = sentence.mentions.filter((mention) => mention.name === name || (!name && mention.text === words));
      return (own.find((mention) => mention.text === words) ?? own[0])?.of ?? (name ? this.#named.get(partyKey(name)) : undefined);
    };
    for (const item of sentence.facts) {
      const { fact } = item;
      item.ends = ["subject", "object"].map((part) => this.#numbered.get(item.entities[part]));
      item.agent = fact.agent_name && called(fact.agent_name, fact.agent);
      item.source = fact.attributed_name && called(fact.attributed_name, fact.attributed_to);
      item.party = fact.party && (called(fact.party) ?? called(null, fact.party));
      const within = ({ start, end }) => item.marks.some(([from, to]) => from < end && start < to);
      const about = [...item.ends, item.source, item.party, ...sentence.mentions.filter(within).map((mention) => mention.of)];
      item.about = [...new Set(about.filter(Boolean))];
    }
  }

  /** Those that are worth choosing, the most mentioned first. It sets their `isListed` and `hasNamesake`. */
  #listed() {
    const listed = this.all.filter((entity) => (entity.isListed = entity.proper || entity.count > 1));
    for (const namesakes of Map.groupBy(listed, (entity) => entity.name.toLowerCase()).values()) {
      for (const entity of namesakes) entity.hasNamesake = namesakes.length > 1;
    }
    return listed.sort((a, b) => b.count - a.count);
  }

  list(chosen, choose) {
    const listed = this.#listed();
    const buttons = listed.slice(0, this.#limit).map((entity) => {
      const made = entityButton(entity, () => choose(entity === chosen ? null : entity), element("small", "", number(entity.count)));
      made.setAttribute("aria-pressed", entity === chosen);
      return keyed(Object.assign(made, { title: `${entity.name}: ${entity.type}, ${counted(entity.count, "mention")}` }), `entity ${entity.id}`);
    });
    const more = () => {
      this.#limit *= 3;
      this.list(chosen, choose);
      byId("entities").children[this.#limit / 3].focus();
    };
    if (listed.length > this.#limit) buttons.push(button("quiet", more, `${number(listed.length - this.#limit)} more`));
    byId("entities").replaceChildren(...buttons);
    byId("entity-count").textContent = number(listed.length);
  }
}
