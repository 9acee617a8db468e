// Small helpers for building the page. Strings become text nodes, so users' text stays text.

export const byId = (id) => document.getElementById(id);
export const number = (count) => count.toLocaleString("en");
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

/** Scrolls one pane to show a part of it. `scrollIntoView` would move the page too. */
export function reveal(pane, part) {
  const [outer, inner] = [pane.getBoundingClientRect(), part.getBoundingClientRect()];
  if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  pane.scrollTop += inner.top - outer.top - Math.max(0, (outer.height - inner.height) / 2);
}

/** Wires a caption and two arrows. An arrow with nowhere to go keeps the focus. */
export function pager(id, move) {
  const [caption, back, on] = byId(id).children;
  for (const [button, step] of [[back, -1], [on, 1]]) {
    button.onclick = () => button.getAttribute("aria-disabled") === "true" || move(step);
  }
  return (text, at, count) => {
    byId(id).hidden = count < 2;
    caption.textContent = text;
    back.setAttribute("aria-disabled", at <= 0);
    on.setAttribute("aria-disabled", at >= count - 1);
  };
}
