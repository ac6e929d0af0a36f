// Copies reveal.js with its speaker view, which holds marked, each file headed by the licences.
import { readFileSync, writeFileSync } from "node:fs";

const read = (path) => readFileSync(`node_modules/${path}`, "utf8");
const copy = (name, licences, parts) => {
  const head = `/* reveal.js, copied by \`make reveal\`.\n\n${licences.map(read).join("\n")}*/`;
  const body = parts.map((part) => read(`reveal.js/dist/${part}`));
  writeFileSync(`../../chilpan/web/slides/${name}`, `${[head, ...body].join("\n")}\n`);
};
copy("reveal.js", ["reveal.js/LICENSE", "marked/LICENSE.md"], ["reveal.js", "plugin/notes.js"]);
copy("reveal.css", ["reveal.js/LICENSE"], ["reveal.css"]);
