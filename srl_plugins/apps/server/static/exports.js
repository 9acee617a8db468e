// Takes the results away: as a file, or as the command that gets them.

import { element } from "./dom.js";

export function download(name, type, parts) {
  const link = element("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob(parts, { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** The key itself is left out, since commands get shared. */
export function curlCommand({ text, file, fields }, options, hasKey) {
  const lines = [`curl ${quoted(new URL(file ? "files" : "label", location).href)}`];
  if (hasKey) lines.push('-H "Authorization: Bearer $SRL_API_KEY"');
  if (file) {
    lines.push(`-F ${quoted(`file=@"${file.name.replace(/["\\]/g, "\\$&")}"`)}`);
    for (const pair of Object.entries({ ...fields, ...options })) lines.push(`--form-string ${quoted(pair.join("="))}`);
  } else {
    // An argument cannot hold a long text.
    const body = JSON.stringify({ texts: [text], ...fields, ...options }, null, 2);
    lines.push("-H 'Content-Type: application/json'", `--data-binary @- <<'JSON'\n${body}\nJSON`);
  }
  return lines.join(" \\\n  ");
}
