// The input, the progress and the problems of a request, and the buttons around them.

import { label, Problem } from "./client.js";
import { byId, element, number } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { curlCommand, download } from "./exports.js";
import { options, Results } from "./results.js";

// The fields that a document may need, and the files that they suit.
const FIELDS = {
  text_column: ["column", /\.(csv|tsv|jsonl?|xls[xmb]?|ods|parquet)(\.gz)?$/i],
  sheet: ["sheet", /\.(xls[xmb]?|ods)$/i],
  encoding: ["encoding", /^(?!.*\.(pdf|docx|xls[xmb]?|ods|parquet)$)/i],
};
// A request that is over sooner shows no progress, which would only flicker.
const PATIENCE_MS = 250;

const results = new Results();
let file = null;
let running = null;
// The input whose results are shown, and the header of their CSV.
let labelled = null;

function report(problem) {
  byId("problem").hidden = !problem;
  byId("unlock").hidden = problem?.status !== 401;
  if (!problem) return;
  byId("problem-title").textContent = problem.title ?? "Something went wrong on this page";
  // A message may start with the file's name, which keeps its case.
  const cause = problem.message.replace(/^\p{Ll}+ /u, (word) => word[0].toUpperCase() + word.slice(1));
  byId("problem-cause").textContent = cause.replace(/[^.?]$/, "$&.");
  if (problem.status === 401) byId("key").focus();
}

function warn(warnings) {
  byId("warnings").hidden = !warnings.length;
  byId("warnings").replaceChildren(...warnings.map((warning) => element("li", "", warning)));
}

function showProgress(stage, share) {
  byId("stage").textContent = stage;
  if (share === undefined) byId("progress").removeAttribute("value");
  else byId("progress").value = share;
}

function currentInput() {
  if (!file) return { text: byId("text").value };
  const fields = Object.entries(FIELDS).map(([name, [id]]) => [name, byId(id).value.trim()]);
  return { file, fields: Object.fromEntries(fields.filter(([, value]) => value)) };
}

async function receive(input, signal) {
  let done = null;
  showProgress(input.file ? "Reading the document…" : "Reading the text…");
  for await (const { opening, sentences } of label(input, byId("key").value.trim(), signal)) {
    signal.throwIfAborted();
    if (done === null) {
      results.clear();
      warn(opening.warnings);
    }
    labelled = { input, header: opening.csv_header };
    if (!opening.count) throw new Problem("There is nothing to label", "it holds no words");
    done += sentences.length;
    results.add(sentences);
    showProgress(`Labelled ${number(done)} of ${number(opening.count)} sentences`, done / opening.count);
  }
}

async function run() {
  running?.abort();
  const [request, input] = [(running = new AbortController()), currentInput()];
  const timer = setTimeout(() => (byId("working").hidden = false), PATIENCE_MS);
  report(null);
  warn([]);
  byId("results").classList.add("stale");
  byId("results").setAttribute("aria-busy", true);
  try {
    await receive(input, request.signal);
    byId("announcement").textContent = results.summary;
  } catch (error) {
    if (running !== request) return;
    const isPartial = labelled?.input === input;
    if (!isPartial) results.clear();
    const stopped = new Problem("Stopped", isPartial ? "only the first part was labelled" : "nothing was labelled");
    report(request.signal.aborted ? stopped : error);
  } finally {
    clearTimeout(timer);
    if (running === request) {
      if (byId("working").contains(document.activeElement)) byId("label").focus();
      byId("working").hidden = true;
      byId("results").setAttribute("aria-busy", false);
    }
  }
}

function choose(chosen) {
  file = chosen;
  byId("text").hidden = Boolean(file);
  byId("chosen").hidden = !file;
  markExample();
  if (!file) return;
  byId("file-name").textContent = file.name;
  byId("file-size").textContent = file.size < 2 ** 20 ? `${Math.ceil(file.size / 1024)} KB` : `${(file.size / 2 ** 20).toFixed(1)} MB`;
  for (const [id, suited] of Object.values(FIELDS)) {
    byId(id).value = "";
    byId(`${id}-field`).hidden = !suited.test(file.name);
  }
  run();
}

function markExample() {
  for (const button of byId("examples").querySelectorAll("button")) {
    button.setAttribute("aria-pressed", !file && EXAMPLES[button.textContent] === byId("text").value);
  }
}

function tryExample(text) {
  byId("text").value = text;
  choose(null);
  run();
}

function wireInput() {
  byId("input").onsubmit = byId("unlock").onsubmit = (event) => {
    event.preventDefault();
    if (event.target.id === "unlock") byId("label").focus();
    run();
  };
  byId("text").oninput = markExample;
  byId("text").onkeydown = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) ? run() : true;
  byId("stop").onclick = () => running.abort();
  byId("choose").onclick = () => byId("file").click();
  byId("file").onchange = ({ target }) => {
    if (target.files.length) choose(target.files[0]);
    target.value = "";
  };
  byId("remove").onclick = () => {
    choose(null);
    byId("text").focus();
  };
  document.ondragleave = (event) => void (event.relatedTarget || (byId("drop").hidden = true));
  document.ondragover = document.ondrop = (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    byId("drop").hidden = event.type === "drop";
    if (event.type !== "drop") return;
    const { files } = event.dataTransfer;
    if (files.length === 1) choose(files[0]);
    else report(new Problem("Drop one document at a time", "for many, use the command srl label"));
  };
}

function wireExports() {
  const name = (ending) => `${labelled.input.file?.name.replace(/\.\w+$/, "-") ?? ""}facts.${ending}`;
  byId("csv").onclick = () => download(name("csv"), "text/csv", [labelled.header, ...results.shown.map((item) => item.csv)]);
  byId("json").onclick = () => download(name("json"), "application/json", [JSON.stringify(results.shown.map((item) => item.fact), null, 2)]);
  byId("curl").onclick = () => {
    byId("command").textContent = curlCommand(labelled.input, options(), byId("key").value !== "");
    byId("copy").textContent = "Copy";
    byId("request").showModal();
  };
  byId("copy").onclick = async () => {
    getSelection().selectAllChildren(byId("command"));
    // Over plain HTTP to another machine, a page may not write to the clipboard.
    const copied = await navigator.clipboard?.writeText(byId("command").textContent).then(() => true, () => false);
    byId("copy").textContent = copied ? "Copied" : "Press Ctrl+C";
  };
}

function wirePage() {
  const root = document.documentElement;
  byId("theme").onclick = () => {
    const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = isDark ? "light" : "dark";
  };
  document.onkeydown = (event) => {
    if (event.key !== "/" || event.target.matches("input, textarea")) return;
    event.preventDefault();
    byId("search").focus();
  };
}

async function start() {
  const health = await fetch("health").then((response) => response.json()).catch(() => ({}));
  byId("model").hidden = !health.model;
  byId("model").textContent = `Model: ${health.model}`;
  // The examples are English.
  byId("examples").hidden = (health.language ?? "en") !== "en";
  if (byId("examples").hidden) return;
  for (const [name, text] of Object.entries(EXAMPLES)) {
    byId("examples").append(Object.assign(element("button", "", name), { type: "button", onclick: () => tryExample(text) }));
  }
  // A browser restores what was typed before a reload.
  if (!running) tryExample(byId("text").value || EXAMPLES.News);
}

wireInput();
wireExports();
wirePage();
start();
