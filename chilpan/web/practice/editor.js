// CodeMirror, set up for a few lines of Python in the theme's colours.
import * as cm from "./codemirror.js";

const { tags } = cm;
const colour = (name, ...tag) => ({ tag, color: `var(--md-code-hl-${name}-color)` });
const COLOURS = cm.HighlightStyle.define([
  colour("keyword", tags.keyword),
  colour("string", tags.string),
  colour("number", tags.number),
  colour("comment", tags.comment),
  colour("constant", tags.bool, tags.null),
  colour("function", tags.function(tags.definition(tags.variableName))),
]);

export function createEditor({ text, label, hint, onEdit, onSubmit }) {
  const submit = () => {
    onSubmit();
    return true; // or the key would also add a line
  };
  const view = new cm.EditorView({
    doc: text,
    extensions: [
      cm.lineNumbers(),
      cm.history(),
      cm.indentOnInput(),
      cm.indentUnit.of("    "),
      cm.bracketMatching(),
      cm.pythonLanguage,
      cm.syntaxHighlighting(COLOURS),
      cm.EditorView.lineWrapping,
      cm.keymap.of([
        { key: "Mod-Enter", run: submit },
        ...cm.defaultKeymap,
        ...cm.historyKeymap,
        cm.indentWithTab,
      ]),
      cm.EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": hint.id }),
      cm.EditorView.updateListener.of((update) => {
        if (update.docChanged) onEdit(update.state.doc.toString());
      }),
    ],
  });
  // Material takes keys such as S and N as shortcuts, unless they are typed in an <input>.
  view.dom.addEventListener("keydown", (event) => event.stopPropagation());
  return {
    element: view.dom,
    focus: () => view.focus(),
    text: () => view.state.doc.toString(),
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
  };
}
