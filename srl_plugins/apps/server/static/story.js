// One entity's story: its timeline, what it did, what it said, and its ties to other entities.

import { button, counted, element, folded, keyed, number } from "./dom.js";
import { entityButton, hintOf } from "./entities.js";
import { lineOf } from "./rows.js";

const LINES_AT_FIRST = 6;
// A pronoun is near an entity within so many sentences after its mention, or after another such pronoun.
const NEAR = 3;

/** Returns the list that a fact belongs in. */
function listOf(item, entity) {
  const { fact, ends, agent, source, party, says } = item;
  if (source === entity || (says && ends[0] === entity && fact.stance === "asserted" && !fact.negated)) return "said";
  if (party === entity) return "terms";
  return fact.stance === "asserted" && (ends[0] === entity || agent === entity) ? "did" : "other";
}

/** The facts near a person whose `he` or `she` has no name, and so might be that person's. */
function unnamedNear(entity, sentences, filters) {
  const fits = (gender) => (entity.gender ?? gender) === gender, found = [];
  let last = -Infinity;
  for (const sentence of entity.type === "person" ? sentences : []) {
    if (sentence.opens_document) last = -Infinity;
    if (sentence.mentions.some((mention) => mention.of === entity)) last = sentence.number;
    const items = sentence.number - last <= NEAR ? sentence.facts.filter((item) => item.unnamed.some(fits)) : [];
    if (items.length) last = sentence.number;
    found.push(...items.filter((item) => filters.finds(item) && !item.about.includes(entity)));
  }
  return found;
}

/** `Ann said that Bo left` holds the fact that Bo left, so one list needs only the first. */
function withoutRepeats(items) {
  const listed = new Set(items);
  return items.filter((item) => !listed.has(item.sentence.facts[item.report]));
}

/** A line for each asserted fact between the entity and one that has a proper name. */
function pictureOf(entity, items, reader) {
  const otherEnd = ({ ends }) => ends[1 - ends.indexOf(entity)];
  const ties = items.filter((item) => item.fact.stance === "asserted" && otherEnd(item)?.proper && otherEnd(item) !== entity);
  const neighbours = [...Map.groupBy(ties, otherEnd)].sort((a, b) => b[1].length - a[1].length);
  const branch = ([other, shared]) => {
    const lines = new Map(shared.map((item) => [`${item.ends[0] === entity} ${item.tie}`, item]));
    const drawn = [...lines.values()].map(({ ends, tie, fact }) => {
      const [from, to] = ends.map(({ name }) => element("span", "unseen", ` ${name} `));
      const line = element("span", `tie ${ends[0] === entity ? "outward" : "inward"}`, from, element("bdi", "", tie), to);
      line.classList.toggle("negated", fact.negated);
      return Object.assign(line, { title: fact.sentence });
    });
    return element("div", "branch", element("div", "", ...drawn), keyed(entityButton(other, reader.choose), `tie ${other.id}`));
  };
  const centre = element("p", `entity ${entity.type}`, element("bdi", "", entity.name));
  const branches = folded(neighbours, LINES_AT_FIRST, (entity.folds.ties ??= {}), branch, "entities");
  return ties.length && element("figure", "picture", centre, element("div", "branches", ...branches));
}

/** `rows` are those that pass the filters. */
export function storyOf(entity, rows, sentences, reader) {
  const items = rows.flatMap((row) => row.items), lists = Object.groupBy(items, (item) => listOf(item, entity));
  const lines = (key, listed, lead) => folded(listed, LINES_AT_FIRST, (entity.folds[key] ??= {}), (item) => lineOf(item, key, reader, lead?.(item)), "rows");
  const part = (key, title, count, ...body) => element("section", `story-${key}`, element("h4", "", title, " ", count && element("small", "", number(count))), ...body);
  const list = (key, title) => {
    const listed = withoutRepeats(lists[key] ?? []);
    return listed.length && part(key, title, listed.length, ...lines(key, listed));
  };

  const dated = withoutRepeats(items.filter(({ fact }) => fact.date)).sort((a, b) => (a.fact.date > b.fact.date) - (a.fact.date < b.fact.date));
  const { date } = reader;
  const undated = items.filter(({ fact, sentence }) => fact.time && !fact.date && !sentence.date && !date).length;
  const advice = undated && element("p", "notes", `${counted(undated, "fact")} with a time ${undated === 1 ? "has" : "have"} no date. Words such as “on Tuesday” need the document’s own. `, button("chip", reader.askForDate, "Set its date"));
  const timeline = part("timeline", "Timeline", dated.length, ...lines("timeline", dated, ({ fact }) => element("time", "lead", fact.date)), advice);

  const unnamed = withoutRepeats(unnamedNear(entity, sentences, reader.filters)), fold = (entity.folds.offer ??= {});
  const pronouns = [...new Set(unnamed.flatMap((item) => item.unnamed))].filter((gender) => (entity.gender ?? gender) === gender);
  const offer = `${counted(unnamed.length, "row")} nearby with ${pronouns.map((word) => `“${word}”`).join(" or ")} ${unnamed.length === 1 ? "has" : "have"} no name, and may be about ${entity.name}`;
  const offered = element("details", "story-unnamed", keyed(element("summary", "", offer), "offer"), ...lines("unnamed", unnamed));
  Object.assign(offered, { open: Boolean(fold.isOpen), ontoggle: () => (fold.isOpen = offered.open) });

  const picture = pictureOf(entity, items, reader);
  const name = keyed(Object.assign(element("h3", "", element("bdi", "", entity.name)), { tabIndex: -1 }), "story");
  const about = element("span", "count", `${hintOf(entity) || entity.type} · ${counted(entity.count, "mention")}`);
  const heading = element("header", "", name, about, keyed(button("chip", () => reader.choose(null), "Back to the whole text"), "leave"));
  if (reader.filters.showsTerms) return [heading];
  return [
    heading,
    unnamed.length && offered,
    (dated.length || undated) && timeline,
    list("did", `What ${entity.name} did or was`),
    list("said", `What ${entity.name} said or believed`),
    list("terms", "Duties, bans and rights"),
    list("other", "What else the text says"),
    picture && part("ties", "Ties that the writer asserts", 0, picture),
    rows.length && element("h4", "", "In the text"),
  ].filter(Boolean);
}
