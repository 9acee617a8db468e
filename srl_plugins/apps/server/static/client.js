// Asks the server for labels. An input is `{text, fields}`, or `{file, fields}`.

/** `controls` names those that could mend it, and `choices` has the values of the lists among them. */
export class Problem extends Error {
  constructor(title, cause, controls = [], choices = {}) {
    super(cause);
    Object.assign(this, { title, controls, choices });
  }
}

const TITLES = {
  413: "That is too much at once",
  503: "The server is busy",
};

function post({ text, file, fields }, key, signal) {
  // A header takes bytes.
  const token = String.fromCharCode(...new TextEncoder().encode(key));
  const headers = key ? { Authorization: `Bearer ${token}` } : {};
  if (!file) {
    headers["Content-Type"] = "application/json";
    return fetch("page/label", { method: "POST", headers, signal, body: JSON.stringify({ texts: [text], ...fields }) });
  }
  const body = new FormData();
  body.append("file", file);
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  return fetch("page/files", { method: "POST", headers, signal, body });
}

async function refusal(response, key) {
  const { status } = response;
  const cause = (await response.json().catch(() => ({}))).error ?? `it answered with status ${status}`;
  if (status === 401) {
    return new Problem("This server needs a key", key ? "that key is not the right one" : "enter the key that it was started with, as `SRL_API_KEY`", ["key"]);
  }
  const advice = status === 413 ? ", or label it with the command `srl label`" : "";
  return new Problem(TITLES[status] ?? "The server refused the request", cause + advice);
}

function problemOf({ error, controls, choices }, input) {
  if (choices.text_column) return new Problem("Which column has the text?", "this is a table. Choose from the list", controls, choices);
  if (choices.sheet) return new Problem("Which sheet has the text?", "several have that column. Choose from the list", controls, choices);
  const advice = controls.includes("encoding") ? ". Choose its encoding from the list. Most files from Windows are “Western”" : "";
  return new Problem(`The ${input.file ? "document" : "text"} could not be labelled`, error + advice, controls);
}

/** The objects of a stream of JSON lines, as many at a time as have come. */
async function* jsonLines(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const lines = chunk.value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop();
    yield lines.map((line) => JSON.parse(line));
  }
}

/** Yields `{opening, sentences}` as sentences are labelled. The server's view.py has the keys. */
export async function* label(input, key, signal) {
  let opening, received = 0;
  // A browser will not read a file that has changed since it was chosen.
  await input.file?.slice(0, 1).arrayBuffer().catch(() => {
    throw new Problem("The file has changed or moved since you chose it", "open it again");
  });
  try {
    const response = await post(input, key, signal);
    if (!response.ok) throw await refusal(response, key);
    for await (const lines of jsonLines(response.body)) {
      const failure = lines.find((line) => line.error);
      const sentences = lines.filter((line) => !line.error);
      opening ??= sentences.shift();
      received += sentences.length;
      if (opening) yield { opening, sentences };
      if (failure) throw problemOf(failure, input);
    }
  } catch (error) {
    if (error instanceof Problem || signal.aborted) throw error;
  }
  if (!opening) throw new Problem("The server did not answer", "check that `srl serve` is still running. Then try again");
  if (received < opening.count) throw new Problem("The connection broke", "only the first part was labelled");
}
