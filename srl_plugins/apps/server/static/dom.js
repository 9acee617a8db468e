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

export const button = (className, onclick, ...children) =>
  Object.assign(element("button", className, ...children), { type: "button", onclick });

export const option = (value, text = value) => Object.assign(element("option", "", text), { value });

/** A control that is drawn again keeps the focus, if it has the same key. */
export function keyed(made, key) {
  made.dataset.key = key;
  return made;
}

export const byKey = (key) => key && document.querySelector(`[data-key="${CSS.escape(key)}"]`);

/** Draws the first `most` items, and a button for the rest. `state.showsAll` outlasts the drawing. */
export function folded(items, most, state, draw, noun) {
  if (state.showsAll || items.length <= most + 1) return items.map(draw);
  const more = button("quiet more", () => {
    const rest = items.slice(most).map(draw);
    state.showsAll = true;
    more.replaceWith(...rest);
    rest[0].querySelector("summary, button").focus();
  }, `${number(items.length - most)} more ${noun}`);
  return [...items.slice(0, most).map(draw), more];
}

/** The tab alone keeps it, and forgets it when it closes. A browser may refuse to store. */
export function stored(name, value) {
  try {
    return value === undefined ? JSON.parse(sessionStorage.getItem(name)) : sessionStorage.setItem(name, JSON.stringify(value));
  } catch {
    return null;
  }
}
