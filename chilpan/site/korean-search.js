// Korean glues particles to words, and writes compounds with or without spaces, so a reader's
// 정규화가, 하강법 or 혼동행렬 is rarely the page's own word. This worker rewrites each query in the
// site's vocabulary and hands it on to Material's.
const [SETUP, QUERY] = [0, 2];
const WORD = /[가-힣]+/g;
const PARTICLE =
  /(?:에서|에게|으로|부터|까지|보다|처럼|이란|이라|입니다|[은는이가을를와과로의에도만란])+$/;
let vocabulary = [];

// 임곗값 and 임계값 differ by a linking ㅅ, the 19th of the 28 endings that a syllable can have.
const plain = (word) =>
  word.replace(/.(?=.)/g, (syllable) => {
    const code = syllable.charCodeAt(0);
    return (code - 0xac00) % 28 === 19 ? String.fromCharCode(code - 19) : syllable;
  });

// The site's words that hold `part`, cut off after it: Material matches by prefix.
function holding(part) {
  const found = new Set();
  for (const [word, key] of vocabulary) {
    const at = key.indexOf(part);
    if (at === 0 || (at > 0 && part.length > 1)) found.add(word.slice(0, at + part.length));
  }
  return [...found].slice(0, 20);
}

// The word as it stands, then with less and less of what may be a particle.
function stems(word) {
  const shortest = Math.max(word.replace(PARTICLE, "").length, word.length > 2 ? 2 : 1);
  const found = [word];
  for (let end = word.length - 1; end >= shortest; end--) {
    if (word.slice(end).replace(PARTICLE, "") === "") found.push(word.slice(0, end));
  }
  return found;
}

// A compound as words that the site writes apart.
function split(word) {
  for (let end = word.length - 1; end >= 1; end--) {
    const first = vocabulary.find(([, key]) => key === word.slice(0, end));
    if (!first || (end === 1 && word.length > 3)) continue;
    const rest = word.slice(end);
    const whole = rest.length > 1 && vocabulary.find(([, key]) => key.startsWith(rest));
    const others = whole ? [whole[0].slice(0, rest.length)] : split(rest);
    if (others.length) return [first[0], ...others];
  }
  return [];
}

function rewrite(word) {
  // 결과 ends like a particle, but 결 is no word: the shortest stem that the site uses as one wins.
  const candidates = stems(plain(word));
  const isWord = (stem) => vocabulary.some(([, key]) => stems(key).includes(stem));
  const usable = candidates.filter((stem) => stem.length > 1 || !isWord(candidates[0]));
  const stem = usable.findLast(isWord) ?? usable.findLast((each) => holding(each).length);
  const terms = [...(stem ? holding(stem) : []), ...split(stem ?? usable.at(-1))];
  return terms.length ? terms.join(" ") : word;
}

// Listeners run in order and share one event, so Material's sees the new query.
addEventListener("message", ({ data: message }) => {
  if (message.type === SETUP) {
    const words = message.data.docs.flatMap((doc) => `${doc.title} ${doc.text}`.match(WORD) ?? []);
    vocabulary = [...new Set(words)].map((word) => [word, plain(word)]);
  } else if (message.type === QUERY) {
    message.data = message.data.normalize("NFC").replace(WORD, (word) => ` ${rewrite(word)} `).trim();
  }
});

importScripts(`./${location.search.slice(1).replace(/[^\w.]/g, "")}`);
