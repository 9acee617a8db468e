// The box and the chosen file. What the user typed outlasts an example, a file and a reload.

import { button, byId, element } from "./dom.js";
import { EXAMPLES } from "./examples.js";

const SELECTS = { text_column: "column", sheet: "sheet" };
const BINARY = /\.(pdf|docx|xls[xmb]?|ods|parquet)$/i;

/** The tab alone keeps it, and forgets it when it closes. A browser may refuse to store. */
function stored(text) {
  try {
    return text === undefined ? sessionStorage.getItem("text") : sessionStorage.setItem("text", text);
  } catch {
    return null;
  }
}

export class Input {
  #file = null;
  #run;

  /** `run` is given an example's text, or nothing for what is in the form. */
  constructor(run, onEdit, onManyFiles) {
    this.#run = run;
    const box = byId("text");
    box.value ||= stored() ?? "";
    box.oninput = () => (stored(box.value), onEdit());
    box.onkeydown = (event) => void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && run());
    byId("encoding").oninput = onEdit;
    byId("sheet").onchange = byId("column").onchange = () => run();
    byId("choose").onclick = () => byId("file").click();
    byId("file").onchange = ({ target }) => {
      if (target.files.length) this.#choose(target.files[0]);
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
      if (event.type === "drop") files.length === 1 ? this.#choose(files[0]) : onManyFiles();
    };
  }

  get current() {
    if (!this.#file) return { text: byId("text").value };
    const fields = Object.entries({ ...SELECTS, encoding: "encoding" }).map(([name, id]) => [name, byId(id).value.trim()]);
    return { file: this.#file, fields: Object.fromEntries(fields.filter(([, value]) => value)) };
  }

  addExamples() {
    for (const [name, text] of Object.entries(EXAMPLES)) byId("examples").append(button("chip", () => this.#run({ text, name }), name));
    byId("examples").hidden = false;
  }

  /** Offers a table's columns or sheets. */
  offer(choices) {
    for (const [name, values] of Object.entries(choices)) {
      const select = byId(SELECTS[name]), kept = select.value;
      const options = values.map((value) => Object.assign(element("option", "", value), { value }));
      select.replaceChildren(Object.assign(element("option", "", "Choose…"), { value: "" }), ...options);
      select.value = values.includes(kept) ? kept : "";
      select.parentElement.hidden = false;
    }
  }

  #choose(file) {
    this.#file = file;
    [byId("text").hidden, byId("chosen").hidden] = [Boolean(file), !file];
    if (!file) return;
    byId("file-name").textContent = file.name;
    byId("file-size").textContent = file.size < 2 ** 20 ? `${Math.ceil(file.size / 1024)} KB` : `${(file.size / 2 ** 20).toFixed(1)} MB`;
    for (const id of Object.values(SELECTS)) {
      byId(id).replaceChildren();
      byId(id).parentElement.hidden = true;
    }
    byId("encoding").value = "";
    byId("encoding").parentElement.hidden = BINARY.test(file.name);
    this.#run();
  }
}
