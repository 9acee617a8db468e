// The course of a request. Results stay until new ones take their place, and the form folds away above them.

import { label, Problem } from "./client.js";
import { byId, counted, element, number, stored } from "./dom.js";
import { curlCommand, download } from "./exports.js";
import { Input } from "./input.js";
import { Reader } from "./reader.js";
import { forgetProblem, measureBars, report, showProgress } from "./status.js";

// A request that is over sooner shows no progress, which would only flicker.
const PATIENCE_MS = 250;

const reader = new Reader(() => showForm(true), askForDate);
const form = new Input(run, onEdit, () => report(new Problem("Drop one document at a time", "for many, use the command `srl label`")));
let running = null;
// The input whose results are shown, the header of their CSV, and how many of its sentences are `done`.
let labelled = null;

function showForm(isOpen) {
  byId("input").hidden = !isOpen;
  byId("edit").setAttribute("aria-expanded", isOpen);
  byId("edit").textContent = isOpen ? "Hide the form" : labelled.input.file ? "Change" : "Edit";
}

function askForDate() {
  showForm(true);
  byId("date").focus();
}

function onEdit() {
  forgetProblem();
  describe();
}

/** Says where the results are not those of the form, or of the whole document. */
function describe() {
  if (!labelled) return;
  const { input, done, count, isOver } = labelled, now = form.current;
  byId("stale").hidden = input.file === now.file && JSON.stringify(input) === JSON.stringify(now);
  byId("partial").hidden = !isOver || done === count;
  byId("partial").textContent = `Only the first ${number(done)} of ${counted(count, "sentence")} were labelled. The downloads have their facts.`;
  for (const id of ["csv", "json"]) {
    Object.assign(byId(id), { disabled: !isOver, title: isOver ? "The facts that pass the filters" : "Wait for the whole document, or stop" });
  }
}

function showTitle() {
  const { file, example, fields } = labelled.input;
  const name = file?.name ?? (example ? `Example: ${example}` : "Your text");
  byId("title").textContent = [name, fields.sheet, reader.date].filter(Boolean).join(" · ");
}

function open(input, { count, warnings, csv_header, min_confidence }, staysOpen) {
  if (!count) throw new Problem("There is nothing to label", warnings.join(". ") || "it holds no words");
  labelled = { input, header: csv_header, count, done: 0, isOver: false };
  byId("warnings").hidden = !warnings.length;
  byId("warnings").replaceChildren(...warnings.map((warning) => element("li", "", warning)));
  byId("results").hidden = false;
  // The form stays if the user has gone on with it.
  describe();
  showForm(staysOpen || !byId("stale").hidden);
  reader.clear(min_confidence);
  showTitle();
  if (byId("input").hidden) byId("title").focus();
}

async function receive(input, signal, staysOpen) {
  showProgress(input.file ? "Reading the document…" : "Reading the text…");
  for await (const { opening, sentences } of label(input, byId("key").value.trim(), signal)) {
    signal.throwIfAborted();
    // A document that fails before its first sentence leaves the last results as they are.
    if (!sentences.length && opening.count) continue;
    if (labelled?.input !== input) open(input, opening, staysOpen);
    reader.add(sentences);
    showTitle();
    labelled.done += sentences.length;
    showProgress(`Labelled ${number(labelled.done)} of ${counted(opening.count, "sentence")}`, labelled.done / opening.count);
  }
}

async function run({ staysOpen = false, bookmark } = {}) {
  running?.abort();
  const [request, input] = [(running = new AbortController()), form.take()];
  const timer = setTimeout(() => running === request && (byId("working").hidden = false), PATIENCE_MS);
  // A new date changes no sentence and no entity, so the reader's view still holds.
  const undated = ({ text, fields }) => JSON.stringify([text, { ...fields, date: undefined }]);
  if (labelled && labelled.input.file === input.file && undated(labelled.input) === undated(input)) bookmark = reader.bookmark;
  report(null);
  document.body.setAttribute("aria-busy", true);
  try {
    await receive(input, request.signal, staysOpen);
    if (bookmark) reader.bookmark = bookmark;
    byId("announcement").textContent = byId("count").textContent;
  } catch (error) {
    if (running !== request) return;
    if (labelled?.input !== input) showForm(true);
    if (request.signal.aborted) return void (byId("announcement").textContent = "Stopped");
    report(error);
    form.offer(error);
  } finally {
    clearTimeout(timer);
    if (labelled?.input === input) labelled.isOver = true;
    describe();
    if (running === request) {
      byId("working").hidden = true;
      document.body.setAttribute("aria-busy", false);
    }
  }
}

function commandNote() {
  const { active } = reader.filters, { done, count } = labelled;
  const notes = [
    done < count && `It labels all ${counted(count, "sentence")}, of which the page has ${number(done)}.`,
    active.length && `It has the confidence, but leaves out these filters: ${active.join(", ")}.`,
  ].filter(Boolean);
  return notes.length ? `${notes.join(" ")} So it may give more than the ${counted(reader.shown.length, "fact")} shown.` : "It gives the facts that are shown.";
}

function wireExports() {
  const name = (ending) => `${labelled.input.file?.name.replace(/(\.\w+)?$/, "-") ?? ""}facts${labelled.done < labelled.count ? "-partial" : ""}.${ending}`;
  byId("csv").onclick = () => download(name("csv"), "text/csv", [labelled.header, ...reader.shown.map((item) => item.csv)]);
  byId("json").onclick = () => download(name("json"), "application/json", [JSON.stringify(reader.shown.map((item) => item.fact), null, 2)]);
  byId("curl").onclick = () => {
    byId("command").textContent = curlCommand(labelled.input, { min_confidence: reader.filters.least }, byId("key").value !== "");
    byId("command-note").textContent = commandNote();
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
    run({ staysOpen: Boolean(form.current.example) });
  };
  byId("stop").onclick = () => running.abort();
  byId("dismiss").onclick = () => report(null);
  byId("edit").onclick = () => {
    showForm(byId("input").hidden);
    if (!byId("input").hidden) byId(form.current.file ? "choose" : "text").focus();
  };
  byId("show-key").onclick = () => byId("legend").showModal();
  byId("theme").onclick = () => {
    const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = isDark ? "light" : "dark";
  };
  document.onkeydown = (event) => {
    if (event.key !== "/" || event.target.matches("input, textarea")) return;
    event.preventDefault();
    byId("search").focus();
  };
  onpagehide = () => stored("left", labelled && !labelled.input.file ? { text: labelled.input.text, staysOpen: !byId("input").hidden, bookmark: reader.bookmark } : null);
}

/** It opens on an example, or where the reader left it. */
async function start() {
  const health = await fetch("health").then((response) => response.json()).catch(() => ({}));
  byId("model").hidden = !health.model;
  byId("model").textContent = `Model: ${health.model}`;
  // The examples are English.
  form.start(["en", "mul"].includes(health.language ?? "en"));
  if (running) return;
  const { text, example } = form.current, left = stored("left"), isBack = left && left.text === text;
  if (!isBack && !example) return document.body.setAttribute("aria-busy", false);
  run(isBack ? left : { staysOpen: true });
}

measureBars();
wireExports();
wirePage();
start();
