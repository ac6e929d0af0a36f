// Puts a deck in the page's place. Its blocks are the page's own, so sliders and charts stay alive.
{
  const CHART_PATIENCE_MS = 10_000;
  const SETTINGS = {
    width: 1280,
    height: 720,
    margin: 0,
    minScale: 0.1,
    maxScale: 8,
    center: false,
    hash: true,
    slideNumber: "c/t",
    transition: "none",
    controlsTutorial: false,
    scrollActivationWidth: null,
  };

  // Until then, nothing has its final size.
  const untilDrawn = async (article) => {
    const images = [...article.querySelectorAll("img")];
    for (const image of images) image.loading = "eager";
    await Promise.allSettled([...images.map((image) => image.decode()), document.fonts.ready]);
    const undrawn = ".chilpan-chart:not(.js-plotly-plot, :has([class^=bk-]))";
    const deadline = performance.now() + CHART_PATIENCE_MS;
    while (article.querySelector(undrawn) && performance.now() < deadline) {
      await new Promise((resume) => setTimeout(resume, 50));
    }
  };

  // reveal.js would take an output's <section> for a slide.
  const replaceSections = (root) => {
    for (const section of root.querySelectorAll("section")) {
      const box = chilpanSlides.make("div", "", ...section.childNodes);
      for (const each of section.attributes) box.setAttributeNode(each.cloneNode());
      section.replaceWith(box);
    }
  };

  const leaveKeysToTheDeck = (deck) => {
    // The theme listens on the window, and would take S for its search and N for the next page.
    document.addEventListener("keydown", (event) => event.stopPropagation());
    // A slider that kept the focus after a drag would take the arrow keys.
    deck.addEventListener("pointerup", ({ target }) => {
      if (target.matches("input[type=range]")) setTimeout(() => target.blur());
    });
  };

  chilpanSlides.present = async (back) => {
    const { make, outline, pack } = chilpanSlides;
    const link = document.querySelector(".chilpan-slides-link");
    const article = link.closest(".chilpan-links").parentElement;
    const stage = make("div", "slides");
    const exit = Object.assign(make("a", "chilpan-slides-exit", back), {
      href: location.pathname,
      target: "_self",
    });
    const deck = make("main", "reveal chilpan-measuring", stage, exit);
    deck.lang = article.closest("[lang]")?.lang ?? "";

    await untilDrawn(article);
    // The second class turns off the rules with which reveal.js would print slides as prose.
    document.documentElement.classList.add("chilpan-slides", "print-pdf");
    document.body.append(deck);
    replaceSections(article);
    deck.addEventListener("chilpan-frame", ({ target }) => replaceSections(target));
    pack(stage, outline(article));
    deck.classList.remove("chilpan-measuring");
    for (const each of stage.querySelectorAll("a[href]")) {
      each.target = "_blank"; // so that the lecture keeps its place
      if (each.getAttribute("href").startsWith("#")) each.href = location.pathname + each.hash;
    }
    for (const fold of stage.querySelectorAll(".notes details")) fold.open = true;
    leaveKeysToTheDeck(deck);
    const rtl = document.body.dir === "rtl";
    await Reveal.initialize({ ...SETTINGS, rtl, plugins: [RevealNotes] });
  };
}
