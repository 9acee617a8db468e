// The labelled document, and the reader's place in it. Its sentences are drawn as the reader nears them.
// Each view is an entry of the browser's history, and a view that is come back to opens where it was left.

import { byId, byKey, counted, number } from "./dom.js";
import { Entities } from "./entities.js";
import { Filters, WHOLE_TEXT } from "./filters.js";
import { rowOf, termsOf } from "./rows.js";
import { storyOf } from "./story.js";

const ROWS_AT_ONCE = 100;
const isWide = matchMedia("(min-width: 64.01rem)");
const topOf = (node) => node.getBoundingClientRect().top;
/** How much of the screen's top the bars cover. */
const covered = () => byId("status").offsetHeight + (isWide.matches ? byId("toolbar").offsetHeight : 0);

export class Reader {
  #sentences = [];
  #rows = [];
  #list = byId("rows");
  #entities = new Entities();
  // It tells this document's entries in the history from those of earlier ones.
  #document = null;
  // By view: how many rows were drawn, and how far below the screen's top the text started.
  #places = new Map();
  #waiting;
  filters = new Filters((changes) => this.#change(changes));

  /** `onLeave` is called when the browser goes back to before this document. */
  constructor(onLeave, askForDate) {
    this.askForDate = askForDate;
    byId("more").onclick = () => this.#draw(this.#list.children.length + ROWS_AT_ONCE);
    byId("least").oninput = () => this.#show(this.filters.view, this.#anchor() ?? this.#place());
    isWide.onchange = () => (byId("entity-list").open = isWide.matches);
    isWide.onchange();
    const watcher = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && byId("more").click(), { rootMargin: "600px" });
    watcher.observe(byId("more"));
    history.scrollRestoration = "manual";
    onpopstate = ({ state }) => {
      const isOwn = state?.document === this.#document;
      this.#show(isOwn ? state.view : WHOLE_TEXT);
      if (!isOwn) onLeave();
    };
  }

  /** The facts that pass the filters, drawn or not. */
  get shown() {
    return this.#rows.flatMap((row) => row.items);
  }

  /** The document's date, which a dateline may give after the headline. A table has one only if all its rows share it. */
  get date() {
    const ends = this.#sentences.filter((_, at, all) => all[at + 1]?.opens_document ?? true);
    return ends.every(({ date }) => date === ends[0].date) ? ends[0]?.date : null;
  }

  /** Where the reader is, as data that outlasts a reload. */
  get bookmark() {
    return { document: this.#document, view: this.filters.view, places: [...this.#places], place: this.#place() };
  }

  set bookmark({ document, view, places, place }) {
    this.#document = document;
    history.replaceState({ document, view }, "");
    this.#show(view, place);
    this.#places = new Map(places);
  }

  clear(least) {
    const entry = { document: Math.random(), view: WHOLE_TEXT };
    this.#document === null ? history.replaceState(entry, "") : history.pushState(entry, "");
    [this.#document, this.#sentences, this.#entities] = [entry.document, [], new Entities()];
    byId("least").value = Math.round(least * 100);
    this.#show(WHOLE_TEXT);
    this.#places.clear();
    scrollTo(0, 0);
  }

  add(sentences) {
    for (const sentence of sentences) {
      sentence.before = sentence.opens_document ? null : this.#sentences.at(-1);
      sentence.number = this.#sentences.push(sentence);
      sentence.facts.forEach((item, at) => Object.assign(item, { sentence, id: `${sentence.number}.${at}` }));
      this.#entities.add(sentence);
    }
    this.#refresh();
  }

  /** A control that is drawn again while it is pressed would lose its click, so this waits for that. */
  #refresh() {
    clearTimeout(this.#waiting);
    if (document.querySelector("#entities :active, #story :active")) this.#waiting = setTimeout(() => this.#refresh(), 50);
    else this.#keepingFocus(() => this.#update());
  }

  choose = (entity) => {
    const last = this.filters.entity, isFromList = isWide.matches && byId("entities").contains(document.activeElement);
    if (!isWide.matches) byId("entity-list").open = false;
    this.#change({ entity: entity?.id ?? null });
    if (entity && !isFromList) byKey("story").focus();
    else if (!entity) byKey(`entity ${last.id}`)?.focus({ preventScroll: true });
  };

  showInText(sentence) {
    this.#change(WHOLE_TEXT, { sentence, top: innerHeight / 3 });
    const row = this.#list.children[sentence.number - 1];
    row.classList.add("sought");
    row.querySelector("summary")?.focus({ preventScroll: true });
  }

  #change(changes, place) {
    const last = this.filters.view, view = { ...last, ...changes };
    // A search is one step, however many keys it takes.
    const isTyping = "search" in changes && last.search && view.search && history.state?.document === this.#document;
    history[isTyping ? "replaceState" : "pushState"]({ document: this.#document, view }, "");
    // With fewer filters, the sentence that is being read stays where it is.
    const isWider = Object.keys(changes).every((key) => String(view[key]) === String(WHOLE_TEXT[key]));
    this.#show(view, place ?? (isWider ? this.#anchor() : null));
  }

  #place() {
    return { drawn: this.#list.children.length, top: topOf(byId("text-card")) };
  }

  /** The first sentence in sight, if the reader has scrolled down into the sentences. */
  #anchor() {
    const at = [...this.#list.children].findIndex((row) => row.getBoundingClientRect().bottom > covered());
    return at >= 0 && topOf(this.#list) < covered() ? { sentence: this.#rows[at].sentence, top: topOf(this.#list.children[at]) } : null;
  }

  #show(view, place) {
    this.#places.set(JSON.stringify(this.filters.view), this.#place());
    const isBelowTop = topOf(byId("results")) < 0;
    const { sentence, drawn = 0, top } = place ?? this.#places.get(JSON.stringify(view)) ?? {};
    this.filters.set(view, this.#entities.all[view.entity] ?? null);
    let at = -1;
    this.#keepingFocus(() => {
      this.#list.replaceChildren();
      this.#update();
      if (sentence) at = this.#rows.findIndex((row) => row.sentence.number >= sentence.number);
      this.#draw(sentence ? at + ROWS_AT_ONCE : drawn);
    });
    // A place that was left near the top is not worth moving the controls for.
    const target = this.#list.children[at] ?? (!sentence && top < covered() && byId("text-card"));
    if (target) scrollBy(0, topOf(target) - top);
    else if (isBelowTop) scrollTo(0, byId("input").hidden ? 0 : scrollY + topOf(byId("results")));
  }

  #keepingFocus(draw) {
    const focused = document.activeElement;
    draw();
    if (focused.isConnected && !focused.hidden) return;
    (byKey(focused.dataset.key) || byId("text-card")).focus({ preventScroll: true });
  }

  #update() {
    const { entity } = this.filters;
    this.#rows = this.filters.apply(this.#sentences);
    const [shown, total] = [this.shown.length, this.#sentences.reduce((sum, sentence) => sum + sentence.facts.length, 0)];
    const facts = `${shown < total ? `${number(shown)} of ` : ""}${counted(total, "fact")}`;
    byId("count").textContent = `${facts}, in ${counted(this.#rows.length, "sentence")}`;
    byId("nothing").hidden = this.#rows.length > 0 || !this.#sentences.length;
    this.#entities.list(entity, this.choose);
    byId("story").replaceChildren(...(entity ? storyOf(entity, this.#rows, this.#sentences, this) : []));
    this.#draw(ROWS_AT_ONCE);
  }

  #draw(count) {
    const draw = this.filters.showsTerms ? termsOf : rowOf;
    for (let at = this.#list.children.length; at < Math.min(count, this.#rows.length); at++) {
      this.#list.append(draw(this.#rows[at], this.#rows[at - 1]?.sentence, this));
    }
    const left = this.#rows.length - this.#list.children.length;
    Object.assign(byId("more"), { hidden: !left, textContent: `Show more: ${counted(left, "sentence")} to go` });
  }
}
