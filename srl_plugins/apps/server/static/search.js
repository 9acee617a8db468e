// Turns what is typed in the search box into patterns.

const LETTER = "[\\p{L}\\p{M}\\p{N}]";
const STARTS = new RegExp(`^${LETTER}`, "u"), ENDS = new RegExp(`${LETTER}$`, "u");
// Each is the ending of a singular, and that of its plural.
const PLURALS = [[/(?<=[^aeiou])y$/, "ies"], [/(?<=[sxz]|[cs]h)$/, "es"], [/(?<=\p{L}{2}[^\P{L}s])$/u, "s"]];

const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/['’]/g, "['’]");

/** The word, its plural, and the singulars that it could be the plural of. */
function formsOf(word) {
  const plural = (singular) => {
    const rule = PLURALS.find(([ending]) => ending.test(singular));
    return rule ? singular.replace(...rule) : singular;
  };
  const singulars = [word.slice(0, -1), word.slice(0, -2), `${word.slice(0, -3)}y`].filter((stem) => plural(stem) === word);
  return [plural(word), word, ...singulars];
}

/** One for each word. The last finds any word that starts with it, until a space follows it. */
export function patternsOf(query) {
  const words = query.normalize().toLowerCase().replace(/["“”]/g, " ").split(/\s+/);
  return words.flatMap((word, at) => {
    if (!word) return [];
    const end = ENDS.test(word) ? `(?!${LETTER})` : "";
    const forms = formsOf(word).map((form) => literal(form) + end);
    if (at === words.length - 1) forms.push(literal(word));
    return new RegExp(`${STARTS.test(word) ? `(?<!${LETTER})` : ""}(?:${forms.join("|")})`, "giu");
  });
}

export const finds = (patterns, text) => patterns.every((pattern) => text.normalize().search(pattern) >= 0);

/** `[start, end]` for each match, in Unicode characters. */
export function matchesIn(patterns, text) {
  const length = (end) => [...text.slice(0, end)].length;
  return patterns.flatMap((pattern) => [...text.matchAll(pattern)].map(({ index, 0: words }) => [length(index), length(index + words.length)]));
}
