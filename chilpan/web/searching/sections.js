// The index's sections, each with what the ranking needs to know of it.
{
  const CODE = /<pre>.*?<\/pre>/gs;
  const IMPORT = /^(from \S+ )?import (\([^)]*\)|.*)/gm;
  const byLocation = new Map();

  const plain = (html) => html.replace(/<[^>]*>/g, "");

  const learn = (docs) => {
    for (const doc of docs) {
      Object.assign(doc, { names: [], defines: doc.defines ?? [] });
      byLocation.set(doc.location, {
        doc,
        title: plain(doc.title).replace(/^[\d.]+\s/, ""),
        prose: plain(doc.text.replace(CODE, " ")),
        code: plain(doc.text.match(CODE)?.join("\n") ?? "").replace(IMPORT, ""),
      });
    }
    // A glossary's names for a term join the section that it links, so that Material finds it.
    for (const [location, ...names] of docs.flatMap((doc) => doc.glossary ?? [])) {
      const section = byLocation.get(location) ?? byLocation.get(location.split("#")[0]);
      if (!section) continue;
      section.doc.names.push(...names);
      section.doc.text += `<p>${names.join(", ")}</p>`;
    }
  };

  self.sections = { learn, plain, at: (location) => byLocation.get(location) };
}
