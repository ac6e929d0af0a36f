// Stands in front of Material's search worker, whose file name follows the "?" in our address.
// Material finds and highlights sections. This rewrites each query before, and ranks them after.
const [SETUP, QUERY, RESULT] = [0, 2, 3];
const unanswered = [];
let separator;

// Listeners run in order and share one event, so Material's sees these changes.
addEventListener("message", ({ data: message }) => {
  if (message.type === SETUP) {
    const { config, docs } = message.data;
    separator = new RegExp(config.separator);
    self.sections.learn(docs);
    self.korean.learn(docs);
  } else if (message.type === QUERY) {
    const query = self.queries.parse(message.data, separator);
    unanswered.push(query);
    message.data = query.forMaterial;
  }
});

const send = postMessage.bind(self);
self.postMessage = (message) => {
  if (message.type === RESULT) {
    message.data.items = self.ranking.rank(message.data.items, unanswered.shift());
  }
  send(message);
};

const material = location.search.slice(1).replace(/[^\w.]/g, "");
importScripts("korean.js", "queries.js", "sections.js", "ranking.js", material);
