// Puts the section that explains a term before those that only mention it.
{
  const count = (phrase, text) => text.match(phrase.within)?.length ?? 0;
  const has = (phrase, { doc }) => count(phrase, `${doc.title} ${doc.text} ${doc.tags ?? ""}`) > 0;

  // The points for the first way in which `phrase` matches one of the names: whole, or in part.
  const naming = (phrase, names, whole, part) => {
    if (names.some((name) => phrase.exactly.test(name))) return whole;
    return names.some((name) => count(phrase, name)) ? part : 0;
  };

  // Rises from 0 towards 1, so that no number of mentions outweighs a definition.
  const saturated = (times) => times / (times + 2);

  const points = (phrase, { doc, title, prose, code }) =>
    naming(phrase, doc.names, 30, 3) +
    naming(phrase, [title, ...(doc.tags ?? [])], 8, 3) +
    naming(phrase, doc.defines, 7, 1) +
    (doc.glossary ? 0 : 2 * saturated(count(phrase, prose))) +
    0.5 * saturated(count(phrase, code));

  // A single syllable is part of too many words to count, unless it stands beside the others.
  const hasEveryPart = (word, section) =>
    word.parts.length < 2 ||
    has(word, section) ||
    word.parts.every((part) => !/^[가-힣]$/.test(part.text) && has(part, section));

  const judged = (item, { whole, words }) => {
    const section = self.sections.at(item.location);
    if (!words.every((word) => hasEveryPart(word, section))) return [];
    const missing = words.filter((word) => !word.parts.every((part) => has(part, section)));
    const ofWords = words.reduce((sum, word) => sum + points(word, section), 0) / words.length;
    const share = 1 - missing.length / (words.length + 1);
    const merit = (points(whole, section) + ofWords / 4 + 1) * share ** 2 * (item.boost ?? 1);
    // Material would list each of our spellings that the section lacks as a missing word.
    const found = Object.entries(item.terms).filter(([, isFound]) => isFound);
    const terms = Object.fromEntries([...missing.map((word) => [word.text, false]), ...found]);
    return [{ ...item, terms, merit }];
  };

  // Where the site has the words as one term, a section that only has them apart is no hit.
  const withTerm = (items, term) => {
    const having = items.filter(({ location }) => {
      const { doc } = self.sections.at(location);
      return term?.test(self.sections.plain(`${doc.title}, ${doc.text}, ${doc.tags ?? ""}`));
    });
    return having.length ? having : items;
  };

  // Takes and gives Material's groups: a page's sections, best first, and the page itself.
  const rank = (groups, query) => {
    if (!query.words.length) return groups;
    const found = groups.flat().filter((item) => item.score > 0);
    const items = withTerm(found, query.term)
      .flatMap((item) => judged(item, query))
      .sort((a, b) => b.merit - a.merit || b.score - a.score);
    const pages = new Map();
    for (const [place, item] of items.entries()) {
      const page = item.parent ?? item;
      if (!pages.has(page.location)) pages.set(page.location, []);
      pages.get(page.location).push({ ...item, score: items.length - place });
    }
    return [...pages.values()].map((group) =>
      group.every((item) => item.parent)
        ? [...group, { ...group[0].parent, score: 0, terms: {} }]
        : group,
    );
  };

  self.ranking = { rank };
}
