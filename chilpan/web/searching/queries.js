// What a reader typed, as a query for Material and as patterns to rank its answers by.
{
  const { korean } = self;
  const OPERATORS = /(^|\s)([+-]\S|(title|text|tags):)|[*~^]/;
  const JOINT = "[\\s.'’-]?";

  // Matches whether a compound is written open, closed or hyphenated.
  const spelt = (text) => {
    const letters = korean.spellings(text.replace(/[^\p{L}\p{M}\p{N}_]/gu, ""));
    return (letters.match(/\[.*?\]|./gu) ?? ["$^"]).join(JOINT);
  };

  const wordStart = (text) => (/^[^\p{L}\p{N}_]*[a-z]/iu.test(text) ? "(?<![a-z])" : "");
  const pattern = (text) => wordStart(text) + spelt(text);
  const singular = (text) => text.replace(/(?<=...)s$/i, "");

  // Matches the parts side by side, each with any particle or plural: 데이터의 누수, hidden layers.
  const asTerm = (parts) => {
    const joint = `(?:e?s|${korean.PARTICLES})?${JOINT}`;
    return new RegExp(wordStart(parts[0]) + parts.map(singular).map(spelt).join(joint), "i");
  };

  const phrase = (text) => ({
    text,
    within: new RegExp(pattern(text), "gi"),
    exactly: new RegExp(`^${pattern(singular(text))}(e?s)?$`, "i"),
  });

  // cross-entropy, ROC곡선 and 혼동행렬 have two parts each.
  const partsOf = (word, separator) =>
    word
      .replace(korean.WORD, (run) => ` ${korean.split(run).join(" ") || run} `)
      .split(" ")
      .flatMap((part) => part.split(separator))
      .filter(Boolean);

  // In the site's own Korean words, whole and in parts.
  const inSiteWords = (run) => {
    const found = [run, ...korean.split(run)].flatMap(korean.holding);
    return ` ${found.join(" ") || run} `;
  };

  // A query with Lunr's operators has no `words`, and its answers stay as Material gives them.
  const parse = (typed, separator) => {
    const text = typed
      .normalize("NFC")
      .replace(/(?<=[\w)])(은|는|이|가|을|를|의|이?란|으?로)(?=\s|$)/g, "") // as in ReLU를
      .replace(korean.WORD, korean.stem);
    if (OPERATORS.test(text)) return { forMaterial: text, words: [] };
    const all = text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word));
    const keywords = all.filter((word) => self.lunr.stopWordFilter(word.toLowerCase()));
    const parts = all
      .slice(all.indexOf(keywords[0]), all.lastIndexOf(keywords.at(-1)) + 1)
      .flatMap((word) => partsOf(word, separator));
    return {
      term: parts.length > 1 ? asTerm(parts) : undefined,
      forMaterial: text.replace(korean.WORD, inSiteWords).trim(),
      whole: phrase(text.trim()),
      words: keywords.map((word) => ({
        ...phrase(word),
        parts: partsOf(word, separator).map(phrase),
      })),
    };
  };

  self.queries = { parse };
}
