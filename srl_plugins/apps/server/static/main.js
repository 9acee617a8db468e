// The course of a request, and the two views that it moves between: the form, and the document.

import { label, Problem } from "./client.js";
import { byId, counted, element, number } from "./dom.js";
import { curlCommand, download } from "./exports.js";
import { Input } from "./input.js";
import { Reader } from "./reader.js";

// A request that is over sooner shows no progress, which would only flicker.
const PATIENCE_MS = 250;

const reader = new Reader();
const form = new Input(run, markEdits, () => report(new Problem("Drop one document at a time", "for many, use the command srl label")));
let running = null;
// The last input that was sent, and the one whose results there are, with the header of their CSV.
let sent = null;
let labelled = null;

function show(view) {
  [byId("input").hidden, byId("results").hidden] = [view !== "input", view !== "results"];
  markEdits();
}

function markEdits() {
  const [old, now] = [labelled?.input, form.current];
  const isSame = old?.name || (old?.file === now.file && JSON.stringify(old) === JSON.stringify(now));
  byId("back").hidden = !old || !isSame;
}

function report(problem) {
  byId("problem").hidden = !problem;
  byId("unlock").hidden = problem?.status !== 401;
  if (!problem) return;
  byId("problem").classList.toggle("question", Boolean(problem.choices));
  byId("problem-title").textContent = problem.title ?? "Something went wrong on this page";
  // A message may start with the file's name, which keeps its case.
  const cause = problem.message.replace(/^\p{Ll}+ /u, (word) => word[0].toUpperCase() + word.slice(1));
  byId("problem-cause").textContent = cause.replace(/[^.?]$/, "$&.");
  if (problem.choices) form.offer(problem.choices);
  if (problem.status === 401) byId("key").focus();
}

function showProgress(stage, share) {
  byId("stage").textContent = stage;
  if (share === undefined) byId("progress").removeAttribute("value");
  else byId("progress").value = share;
}

function open(input, { count, warnings, csv_header, min_confidence }) {
  if (!count) throw new Problem("There is nothing to label", warnings.join(". ") || "it holds no words");
  labelled = { input, header: csv_header };
  byId("title").textContent = input.file?.name ?? (input.name ? `Example: ${input.name}` : "Your text");
  byId("edit").textContent = input.file || input.name ? "Change" : "Edit";
  byId("warnings").hidden = !warnings.length;
  byId("warnings").replaceChildren(...warnings.map((warning) => element("li", "", warning)));
  allowDownloads(false);
  reader.clear(min_confidence);
  show("results");
  byId("title").focus();
}

function allowDownloads(isWhole) {
  for (const id of ["csv", "json"]) {
    Object.assign(byId(id), { disabled: !isWhole, title: isWhole ? "The facts that pass the filters" : "It waits for the whole document" });
  }
}

async function receive(input, signal) {
  let done = 0;
  showProgress(input.file ? "Reading the document…" : "Reading the text…");
  for await (const { opening, sentences } of label(input, byId("key").value.trim(), signal)) {
    signal.throwIfAborted();
    if (labelled?.input !== input) open(input, opening);
    reader.add(sentences);
    done += sentences.length;
    showProgress(`Labelled ${number(done)} of ${number(opening.count)} sentences`, done / opening.count);
  }
  allowDownloads(true);
}

async function run(given) {
  running?.abort();
  const [request, input] = [(running = new AbortController()), (sent = { ...(given ?? form.current) })];
  const timer = setTimeout(() => (byId("working").hidden = false), PATIENCE_MS);
  report(null);
  document.body.setAttribute("aria-busy", true);
  try {
    await receive(input, request.signal);
    byId("announcement").textContent = byId("count").textContent;
  } catch (error) {
    if (running !== request) return;
    const isPartial = labelled?.input === input;
    if (!isPartial) show("input");
    const stopped = new Problem("Stopped", isPartial ? "only the first part was labelled" : "nothing was labelled");
    report(request.signal.aborted ? stopped : error);
  } finally {
    clearTimeout(timer);
    if (running === request) {
      byId("working").hidden = true;
      document.body.setAttribute("aria-busy", false);
    }
  }
}

function wireExports() {
  const name = (ending) => `${labelled.input.file?.name.replace(/\.\w+$/, "-") ?? ""}facts.${ending}`;
  byId("csv").onclick = () => download(name("csv"), "text/csv", [labelled.header, ...reader.shown.map((item) => item.csv)]);
  byId("json").onclick = () => download(name("json"), "application/json", [JSON.stringify(reader.shown.map((item) => item.fact), null, 2)]);
  byId("curl").onclick = () => {
    const { least, active } = reader.filters;
    byId("command").textContent = curlCommand(labelled.input, { min_confidence: least }, byId("key").value !== "");
    byId("command-note").textContent = active.length
      ? `It has the confidence, but leaves out these filters: ${active.join(", ")}. So it gives more than the ${counted(reader.shown.length, "fact")} shown.`
      : "It gives the facts that are shown.";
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
  byId("input").onsubmit = byId("unlock").onsubmit = (event) => {
    event.preventDefault();
    run(event.target.id === "unlock" ? sent : undefined);
  };
  byId("stop").onclick = () => running.abort();
  byId("back").onclick = () => show("results");
  byId("edit").onclick = () => {
    show("input");
    byId("text").focus();
  };
  byId("show-key").onclick = () => byId("legend").showModal();
  byId("entity-list").open = matchMedia("(min-width: 64rem)").matches;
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
  if (["en", "mul"].includes(health.language ?? "en")) form.addExamples();
}

wireExports();
wirePage();
start();
