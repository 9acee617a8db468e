// The labelled document. Its sentences are drawn as the reader nears them.

import { byId, counted, number } from "./dom.js";
import { Entities } from "./entities.js";
import { Filters } from "./filters.js";
import { rowOf } from "./rows.js";

const ROWS_AT_ONCE = 100;

export class Reader {
  #sentences = [];
  #rows = [];
  #list = byId("rows");
  #entities = new Entities((entity) => {
    this.filters.entity = entity;
    this.#restart();
  });
  filters = new Filters(() => this.#restart());

  constructor() {
    byId("more").onclick = () => this.#draw(this.#list.children.length + ROWS_AT_ONCE);
    const watcher = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && byId("more").click(), { rootMargin: "600px" });
    watcher.observe(byId("more"));
  }

  /** The facts that pass the filters, drawn or not. */
  get shown() {
    return this.#rows.flatMap((row) => row.items);
  }

  get total() {
    return this.#sentences.reduce((sum, sentence) => sum + sentence.facts.length, 0);
  }

  clear(least) {
    this.#sentences = [];
    this.#entities.clear();
    this.filters.clear();
    byId("least").value = Math.round(least * 100);
    this.#restart();
  }

  add(sentences) {
    for (const sentence of sentences) {
      sentence.number = this.#sentences.push(sentence);
      this.#entities.add(sentence);
    }
    this.#update();
  }

  #restart() {
    this.#list.replaceChildren();
    this.#update();
    scrollTo(0, 0);
  }

  #update() {
    this.#rows = this.filters.apply(this.#sentences);
    const [shown, total] = [this.shown.length, this.total];
    const facts = `${shown < total ? `${number(shown)} of ` : ""}${counted(total, "fact")}`;
    byId("count").textContent = `${facts}, in ${counted(this.#rows.length, "sentence")}`;
    byId("nothing").hidden = this.#rows.length > 0 || !this.#sentences.length;
    this.#entities.list(this.filters.entity);
    this.#entities.draw(this.filters.entity, this.#rows);
    this.#draw(ROWS_AT_ONCE);
  }

  #draw(count) {
    for (let at = this.#list.children.length; at < Math.min(count, this.#rows.length); at++) {
      this.#list.append(rowOf(this.#rows[at], this.#rows[at - 1]?.sentence, this.filters));
    }
    const left = this.#rows.length - this.#list.children.length;
    Object.assign(byId("more"), { hidden: !left, textContent: `Show more: ${counted(left, "sentence")} to go` });
  }
}
