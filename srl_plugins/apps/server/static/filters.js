// What the reader has chosen to see. A view is plain data, so that the browser's history can keep it.

import { button, byId, counted, element, number, option } from "./dom.js";
import { finds, patternsOf } from "./search.js";

const CHOICES = {
  stance: { asserted: "Asserted", reported: "Reported", denied: "Denied", supposed: "Supposed", asked: "Asked" },
  norm: { duty: "Duties", ban: "Bans", right: "Rights" },
};
export const WHOLE_TEXT = { search: "", stance: [], norm: [], party: "", entity: null };
const NO_PARTY = "(none)";

/** `The Tenant` and `tenant` are one party. */
export const partyKey = (name) => name?.toLowerCase().replace(/^the /, "") ?? NO_PARTY;

export class Filters {
  #chips = [];
  view = WHOLE_TEXT;
  // The entity that the view names by its number, and what its search finds.
  entity = null;
  patterns = [];

  /** `change` is given the keys of the view that the reader changes. */
  constructor(change) {
    for (const [key, choices] of Object.entries(CHOICES)) {
      for (const [value, name] of Object.entries(choices)) {
        const toggle = () => change({ [key]: Object.keys(choices).filter((one) => this.view[key].includes(one) !== (one === value)) });
        const chip = button(`chip ${value}`, toggle, name, element("small"));
        this.#chips.push({ key, value, chip });
        byId(key).append(chip);
      }
    }
    byId("search").oninput = ({ target }) => change({ search: target.value });
    byId("search").onkeydown = ({ key, target }) => void (key === "Enter" && change({ search: target.value.replace(/\S$/, "$& ") }));
    byId("party").onchange = ({ target }) => change({ party: target.value });
    byId("show-partyless").onclick = () => change({ party: NO_PARTY, entity: null });
    byId("clear").onclick = () => change(WHOLE_TEXT);
  }

  set(view, entity) {
    [this.view, this.entity, this.patterns] = [view, entity, patternsOf(view.search)];
    if (byId("search").value !== view.search) byId("search").value = view.search;
  }

  get least() {
    return byId("least").value / 100;
  }

  /** Whether the view is of duties, bans and rights. */
  get showsTerms() {
    return Boolean(this.view.norm.length || this.view.party);
  }

  /** The names of those in force, but for the slider. */
  get active() {
    const { stance, norm, party } = this.view;
    const kinds = { search: this.patterns.length, stance: stance.length, "kind of rule": norm.length, party, entity: this.entity };
    return Object.keys(kinds).filter((name) => kinds[name]);
  }

  /** Returns `{sentence, items}` for each sentence that is shown, and counts on the controls. */
  apply(sentences) {
    const counts = {}, parties = new Map(), rows = [];
    let partyless = 0;
    const showsBare = !this.view.stance.length && !this.showsTerms;
    for (const sentence of sentences) {
      const items = sentence.facts.filter((item) => {
        if (!this.finds(item)) return false;
        const { stance, norm, party } = this.#verdicts(item), { fact } = item;
        if (norm && party && this.#concerns(item, this.showsTerms)) counts[fact.stance] = (counts[fact.stance] ?? 0) + 1;
        if (fact.norm && !fact.party && stance && norm) partyless += 1;
        if (fact.norm && stance && this.#concerns(item, true)) {
          const key = partyKey(fact.party);
          if (party) counts[fact.norm] = (counts[fact.norm] ?? 0) + 1;
          if (!parties.has(key)) parties.set(key, { name: fact.party ?? "No party is named", count: 0 });
          parties.get(key).count += norm;
        }
        return stance && norm && party && this.#concerns(item, this.showsTerms);
      });
      if (items.length || (showsBare && this.#speaksOf(sentence))) rows.push({ sentence, items });
    }
    this.#showCounts(counts);
    this.#showParties(parties, partyless);
    return rows;
  }

  /** Whether a fact is sure enough, and has the words. In a list of terms, they must be its own. */
  finds(item) {
    if (item.fact.confidence < this.least) return false;
    if (!this.patterns.length) return true;
    const { fact, parts, sentence } = item;
    const own = [...parts.map(([, text]) => text), fact.statement, fact.attributed_name, fact.party, fact.condition];
    return finds(this.patterns, [...own, this.showsTerms ? "" : sentence.text].join("\n"));
  }

  #verdicts({ fact }) {
    const { stance, norm, party } = this.view;
    return {
      stance: !stance.length || stance.includes(fact.stance),
      norm: !norm.length || norm.includes(fact.norm),
      party: !party || (Boolean(fact.norm) && partyKey(fact.party) === party),
    };
  }

  /** An entity's terms are those that bind or entitle it, and not all that mention it. */
  #concerns(item, isTerm) {
    return !this.entity || (isTerm ? item.party === this.entity : item.about.includes(this.entity));
  }

  #speaksOf(sentence) {
    return (!this.entity || sentence.mentions.some((mention) => mention.of === this.entity)) && finds(this.patterns, sentence.text);
  }

  #showCounts(counts) {
    for (const { key, value, chip } of this.#chips) {
      const isChosen = this.view[key].includes(value);
      chip.setAttribute("aria-pressed", isChosen);
      chip.lastChild.textContent = number(counts[value] ?? 0);
      chip.hidden = !counts[value] && !isChosen;
    }
    byId("least-shown").textContent = `${byId("least").value}%`;
    byId("clear").hidden = !this.active.length;
  }

  /** One party's list would look whole, so it says how many terms name no party. */
  #showParties(parties, partyless) {
    const list = byId("party"), { party } = this.view;
    if (party && !parties.has(party)) parties.set(party, { name: party, count: 0 });
    const listed = [...parties].filter(([key, { count }]) => count || key === party);
    listed.sort(([a, first], [b, second]) => (a === NO_PARTY) - (b === NO_PARTY) || second.count - first.count);
    list.replaceChildren(option("", "Every party"), ...listed.map(([key, { name, count }]) => option(key, `${name} (${number(count)})`)));
    Object.assign(list, { value: party, hidden: !party && (!this.showsTerms || listed.every(([key]) => key === NO_PARTY)) });
    byId("partyless").hidden = !partyless || !this.showsTerms || party === NO_PARTY || !(party || this.entity);
    byId("partyless-count").textContent = `${counted(partyless, "other row")} ${partyless === 1 ? "names" : "name"} no party, and may apply too.`;
  }
}
