// Korean glues particles to words, and writes compounds with or without spaces, so a reader's
// 정규화가, 하강법 or 혼동행렬 is rarely the page's own word. This finds the site's words for it.
{
  const WORD = /[가-힣]+/g;
  const PARTICLES =
    "(?:에서|에게|으로|부터|까지|보다|처럼|이란|이라|입니다|[은는이가을를와과로의에도만란])+";
  const PARTICLE = new RegExp(`${PARTICLES}$`);
  const LINKING_S = 19; // ㅅ, among the 28 endings that a syllable can have
  let vocabulary = [];
  let terms = new Set();

  const learn = (docs) => {
    vocabulary = [...new Set(docs.flatMap((doc) => `${doc.title} ${doc.text}`.match(WORD) ?? []))];
    const names = docs.flatMap((doc) => [...doc.names, ...doc.defines]);
    terms = new Set(names.flatMap((name) => name.match(WORD) ?? []));
  };

  // A pattern for both 임곗값 and 임계값. A last ㅅ links nothing, so 로짓 does not match 로지스틱.
  const spellings = (text) =>
    text.replace(/[가-힣]/g, (syllable, at) => {
      const code = syllable.charCodeAt(0);
      const ending = (code - 0xac00) % 28;
      const mayLink = ending === 0 || (ending === LINKING_S && at < text.length - 1);
      const bare = code - ending;
      return mayLink ? `[${String.fromCharCode(bare, bare + LINKING_S)}]` : syllable;
    });

  // The site's words that hold `part`, cut off after it: Material matches by prefix.
  const holding = (part) => {
    const pattern = new RegExp(`^${part.length > 1 ? ".*?" : ""}${spellings(part)}`);
    const found = new Set(vocabulary.flatMap((word) => word.match(pattern) ?? []));
    return [...found].sort((a, b) => a.length - b.length).slice(0, 20);
  };

  // The word as it stands, then with less and less of what may be a particle.
  const stems = (word) => {
    const found = [word];
    for (let end = word.length - 1; end >= 1; end--) {
      if (word.slice(end).replace(PARTICLE, "") === "") found.push(word.slice(0, end));
    }
    return found;
  };

  // A compound as words that the site writes apart; [] if it is none.
  const split = (word) => {
    for (let end = word.length - 1; end >= 1; end--) {
      const [first, rest] = [word.slice(0, end), word.slice(end)];
      if (!vocabulary.includes(first) || (end === 1 && word.length > 3)) continue;
      const others = rest.length > 1 && holding(rest).length ? [rest] : split(rest);
      if (others.length) return [first, ...others];
    }
    return [];
  };

  // 가능도 and 결과 only seem to end in a particle. So a term that the site defines stays whole,
  // and a single syllable is the last resort.
  const stem = (word) => {
    const all = stems(word);
    const long = all.filter((each) => each.length > 1);
    return (
      all.find((each) => terms.has(each) && (each.length > 1 || !/[이가과도]$/.test(word))) ??
      long.findLast((each) => holding(each).length || split(each).length) ??
      all.find((each) => vocabulary.some((used) => stems(used).includes(each))) ??
      word
    );
  };

  self.korean = { WORD, PARTICLES, learn, spellings, holding, split, stem };
}
