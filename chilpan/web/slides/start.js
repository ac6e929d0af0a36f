// With `?slides` in its address, the page becomes a deck. Without it, nothing more is loaded.
if (new URLSearchParams(location.search).has("slides")) {
  const { src: home, dataset } = document.currentScript;
  const load = (name) =>
    new Promise((onload, onerror) => {
      const url = new URL(name, home);
      const [tag, attributes] = name.endsWith(".css")
        ? ["link", { rel: "stylesheet", href: url }]
        : ["script", { src: url }];
      document.head.append(
        Object.assign(document.createElement(tag), attributes, { onload, onerror }),
      );
    });
  const files = [
    ...["reveal.css", "reveal.js", "deck.css", "deck.js"],
    ...["questions.js", "outline.js", "split.js", "pack.js"],
  ];
  const page = new Promise((resume) => addEventListener("load", resume));
  const { style } = document.documentElement;

  // Without its settings no editor starts, which would show the class the teacher's own answer.
  document.addEventListener("readystatechange", () =>
    document.querySelector("[data-chilpan-practice]")?.remove(),
  );
  window.chilpanSlides = {};
  style.opacity = 0; // or the class would glimpse the page
  Promise.all([page, ...files.map(load)])
    .then(() => chilpanSlides.present(dataset.back))
    .finally(() => style.removeProperty("opacity"));
}
