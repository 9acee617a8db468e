// What went wrong, and how far a request has come. Both stay in sight while the reader scrolls.

import { byId, element } from "./dom.js";

const QUESTIONS = ["key", "text_column", "sheet"];
let shown = null;

/** With no problem, it takes the last one away. */
export function report(problem) {
  shown = problem;
  byId("problem").hidden = !problem;
  if (!problem) return;
  const { title = "Something went wrong on this page", controls = [] } = problem;
  byId("unlock").hidden = !controls.includes("key");
  byId("anyway").hidden = !controls.includes("any_language");
  byId("problem").classList.toggle("question", QUESTIONS.some((name) => controls.includes(name)));
  byId("problem-title").textContent = title;
  // A message may start with the file's name, which keeps its case.
  const cause = problem.message.replace(/^\p{Ll}+ /u, (word) => word[0].toUpperCase() + word.slice(1)).replace(/[^.?]$/, "$&.");
  byId("problem-cause").replaceChildren(...cause.split(/`([^`]+)`/).map((piece, at) => (at % 2 ? element("code", "", piece) : piece)));
  if (controls.includes("key")) byId("key").focus();
}

/** A problem is about the input that was sent, unless it is that the server needs a key. */
export function forgetProblem() {
  if (!shown?.controls?.includes("key")) report(null);
}

export function showProgress(stage, share) {
  byId("stage").textContent = stage;
  if (share === undefined) byId("progress").removeAttribute("value");
  else byId("progress").value = share;
}

/** Tells the style how tall the bars are that stay on the screen, so that they cover no control. */
export function measureBars() {
  const watcher = new ResizeObserver((changes) => {
    for (const { target } of changes) document.documentElement.style.setProperty(`--${target.id}`, `${target.offsetHeight}px`);
  });
  for (const id of ["status", "toolbar"]) watcher.observe(byId(id));
}
