// Loads Pyodide and runs a learner's code with runner.py, away from the page, which must never freeze.
let loading;
let bytes = 0;

// Pyodide tells neither of its progress nor of every failed download, so its fetches are watched.
const plainFetch = self.fetch;
self.fetch = async (...request) => {
  try {
    const reply = await plainFetch(...request);
    if (!reply.ok) throw new Error(`${reply.status} for ${reply.url}`);
    count(reply.clone().body.getReader()).catch(fail);
    return reply;
  } catch (error) {
    fail(error);
    throw error;
  }
};

async function count(reader) {
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes += part.value.length;
    postMessage({ bytes });
  }
}

function fail(error) {
  postMessage({ problem: "notLoaded", details: String(error) });
}

const textAt = async (url) => (await fetch(url)).text();

// Browsers refuse WebAssembly that a host sends as another type, and Pyodide would wait for ever.
const plainInstantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (request, imports) => {
  const reply = await request;
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = reply.headers.get("Content-Type") === headers["Content-Type"];
  try {
    // Only the host's own reply lets the browser keep the compiled code.
    return await plainInstantiate(isTyped ? reply : new Response(reply.body, { headers }), imports);
  } catch (error) {
    fail(error);
    throw error;
  }
};

async function importAsScript(url) {
  return import(URL.createObjectURL(new Blob([await textAt(url)], { type: "text/javascript" })));
}

async function importPyodide(runtime) {
  try {
    return await import(`${runtime}pyodide.mjs`);
  } catch {
    // Some hosts, such as nginx as it is installed, do not send .mjs files as JavaScript.
    const urls = [`${runtime}pyodide.mjs`, `${runtime}pyodide.asm.mjs`];
    const [{ loadPyodide }, core] = await Promise.all(urls.map(importAsScript));
    return { loadPyodide, createPyodideModule: core.default };
  }
}

// The packages come in while Python starts.
async function startPython(runtime, packages) {
  const { loadPyodide, createPyodideModule } = await importPyodide(runtime);
  return loadPyodide({ indexURL: runtime, createPyodideModule, packages });
}

async function load(runtime, packages) {
  const modules = ["answers", "checker", "integers", "page_code", "runner", "values"];
  const names = modules.map((name) => `${name}.py`);
  const [pyodide, ...texts] = await Promise.all([
    startPython(runtime, packages),
    ...names.map((name) => textAt(new URL(name, import.meta.url))),
  ]);
  pyodide.setStdin({ error: true });
  pyodide.FS.mkdir("learner");
  for (const [index, name] of names.entries())
    pyodide.FS.writeFile(`learner/${name}`, texts[index]);
  return pyodide;
}

// These do not change while Python runs, so one fetch of each is enough.
const contents = new Map();
async function contentAt(url) {
  if (!contents.has(url)) contents.set(url, await textAt(url));
  return contents.get(url);
}

// An exercise comes with `answers`, by their keys. An example has only its `code`.
async function prepare({ runtime, url, valuesUrl, code, answers }) {
  const [content, lock] = await Promise.all([url, `${runtime}pyodide-lock.json`].map(contentAt));
  const { libraries } = JSON.parse(content);
  const offered = Object.values(JSON.parse(lock).packages);
  const packageOf = (library) => offered.find((each) => each.imports.includes(library))?.name;
  const lacking = libraries.filter((library) => !packageOf(library));
  if (lacking.length) return { lacking };
  loading ??= load(runtime, libraries.map(packageOf));
  const [pyodide, values] = await Promise.all([loading, valuesUrl ? contentAt(valuesUrl) : "{}"]);
  const imports = libraries.map((name) => `import ${name}`).join("\n");
  await pyodide.loadPackagesFromImports(imports);
  await pyodide.loadPackagesFromImports(code);
  // Importing is slow here, and must not count against the learner's time.
  pyodide.runPython(imports.replace(/^import numpy$/m, "import numpy.linalg, numpy.random"));
  const runner = pyodide.pyimport("learner.runner");
  const tell = (news) => postMessage(JSON.parse(news));
  if (!answers) return { run: () => runner.run(content, code, values, tell) };
  return { run: () => runner.check(content, JSON.stringify(answers), values, tell) };
}

self.onmessage = async ({ data: request }) => {
  const { run, lacking } = (await prepare(request).catch(fail)) ?? {};
  if (lacking) postMessage({ problem: "lacking", libraries: lacking.join(", ") });
  if (!run) return;
  try {
    postMessage({ verdict: JSON.parse(run()) });
  } catch (error) {
    // Calls through compiled code, such as a cache, fill the browser's stack before Python's.
    const isTooDeep = /call stack|too much recursion/i.test(String(error));
    postMessage(isTooDeep ? { problem: "recursion" } : { problem: "crashed", details: `${error}` });
  }
};
