// Writes the parts of CodeMirror that editor.js uses as one file, headed by their licences.
import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const contents = `
export { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
export { pythonLanguage } from "@codemirror/lang-python";
export { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting }
  from "@codemirror/language";
export { EditorView, keymap, lineNumbers } from "@codemirror/view";
export { tags } from "@lezer/highlight";
`;
const { metafile, outputFiles } = buildSync({
  stdin: { contents, resolveDir: "." },
  bundle: true,
  minify: true,
  format: "esm",
  metafile: true,
  write: false,
});
const folders = Object.keys(metafile.inputs).map((path) => path.match(/^node_modules\/(@.*?\/)?.*?\//));
const licences = new Set(folders.filter(Boolean).map(([folder]) => readFileSync(`${folder}LICENSE`, "utf8")));
const head = `/* CodeMirror, bundled by \`make editor\`.\n\n${[...licences].join("\n")}*/\n`;
writeFileSync("../../chilpan/web/practice/codemirror.js", head + outputFiles[0].text);
