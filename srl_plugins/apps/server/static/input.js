// The box and the chosen file. What the user typed outlasts an example, a file and a reload.

import { button, byId, element, option, stored } from "./dom.js";
import { EXAMPLES } from "./examples.js";

// The lists that say how to read a file, by their fields.
const LISTS = { sheet: "sheet", text_column: "column", encoding: "encoding" };

export class Input {
  #file = null;
  #anyLanguage = false;
  // The user's texts that an example has taken the place of, each with its date.
  #setAside = [];
  // The date that the last input was sent with. It is not the next document's.
  #sentDate = "";
  #examples = {};
  #run;

  /** `run` labels what is in the form. It is told whether the form is to stay open. */
  constructor(run, onEdit, onManyFiles) {
    this.#run = run;
    const box = byId("text"), saved = stored("form");
    if (saved) [box.value, byId("date").value, this.#setAside] = [saved.text, saved.date, saved.setAside];
    box.oninput = () => {
      this.#anyLanguage = false;
      this.#save();
      onEdit();
    };
    byId("date").oninput = () => (this.#save(), onEdit());
    box.onkeydown = (event) => void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && run());
    for (const id of Object.values(LISTS)) byId(id).onchange = () => run({ staysOpen: true });
    byId("anyway").onclick = () => {
      this.#anyLanguage = true;
      run();
    };
    byId("choose").onclick = () => byId("file").click();
    byId("file").onchange = ({ target }) => {
      if (target.files.length) this.#open(target.files[0]);
      target.value = "";
    };
    byId("remove").onclick = () => {
      this.#choose(null);
      onEdit();
      box.focus();
    };
    document.ondragleave = (event) => void (event.relatedTarget || (byId("drop").hidden = true));
    document.ondragover = document.ondrop = (event) => {
      const { types, files } = event.dataTransfer;
      if (!types.includes("Files")) return;
      event.preventDefault();
      byId("drop").hidden = event.type === "drop";
      if (event.type === "drop") files.length === 1 ? this.#open(files[0]) : onManyFiles();
    };
  }

  /** `example` is its name, if the text is one. */
  get current() {
    const lists = this.#file ? Object.entries(LISTS).map(([name, id]) => [name, byId(id).value]) : [];
    const given = [...lists, ["date", byId("date").value], ["any_language", this.#anyLanguage]];
    const fields = Object.fromEntries(given.filter(([, value]) => value)), text = byId("text").value;
    if (this.#file) return { file: this.#file, fields };
    return { text, fields, example: Object.keys(EXAMPLES).find((name) => EXAMPLES[name] === text) };
  }

  /** Returns the input, which is now to be sent. */
  take() {
    this.#sentDate = byId("date").value;
    return this.current;
  }

  /** An empty box gets the first example. */
  start(hasExamples) {
    this.#examples = hasExamples ? EXAMPLES : {};
    byId("text").value ||= Object.values(this.#examples)[0] ?? "";
    this.#listTexts();
  }

  /** Shows the lists that could mend a problem. */
  offer({ controls = [], choices = {} }) {
    for (const [name, values] of Object.entries(choices)) {
      const list = byId(LISTS[name]), kept = list.value;
      // Once a sheet is chosen, the server speaks only of that one.
      if (name === "sheet" && list.options.length) continue;
      list.replaceChildren(option("", "Choose…"), ...values.map((value) => option(value)));
      list.value = values.includes(kept) ? kept : "";
    }
    const lists = controls.filter((name) => name in LISTS).map((name) => byId(LISTS[name]));
    for (const list of lists) list.parentElement.hidden = list.id === "sheet" && list.options.length < 3;
    lists.findLast((list) => !list.parentElement.hidden)?.focus();
  }

  #save() {
    stored("form", { text: byId("text").value, date: byId("date").value, setAside: this.#setAside });
  }

  #listTexts() {
    const examples = Object.entries(this.#examples).map(([name, text]) => button("chip", () => this.#put({ text, date: "" }), name));
    const own = this.#setAside.map((draft) => button("chip own", () => this.#put(draft), element("span", "", `Yours: ${draft.text.trim().slice(0, 40)}`)));
    byId("examples").replaceChildren(element("span", "", "Try"), ...own, ...examples);
    byId("examples").hidden = !examples.length && !own.length;
  }

  #put(draft) {
    const [text, date] = [byId("text").value, byId("date").value];
    this.#setAside = this.#setAside.filter((other) => other !== draft);
    if (text.trim() && !Object.values(EXAMPLES).includes(text)) this.#setAside.unshift({ text, date });
    const place = [...byId("examples").children].reverse().indexOf(document.activeElement);
    this.#choose(null);
    [byId("text").value, byId("date").value] = [draft.text, draft.date];
    this.#save();
    this.#listTexts();
    [...byId("examples").children].reverse()[place]?.focus();
    this.#run({ staysOpen: true });
  }

  #open(file) {
    this.#choose(file);
    byId("file-name").textContent = file.name;
    byId("file-size").textContent = file.size < 2 ** 20 ? `${Math.ceil(file.size / 1024)} KB` : `${(file.size / 2 ** 20).toFixed(1)} MB`;
    this.#run();
  }

  #choose(file) {
    [this.#file, this.#anyLanguage] = [file, false];
    [byId("text").hidden, byId("chosen").hidden] = [Boolean(file), !file];
    if (byId("date").value === this.#sentDate) byId("date").value = "";
    for (const id of ["sheet", "column"]) byId(id).replaceChildren();
    for (const id of Object.values(LISTS)) Object.assign(byId(id), { value: "" }).parentElement.hidden = true;
  }
}
