// Sliders, outputs that need a script, and a language switch that keeps the reader's section.
{
  const home = document.currentScript.src;
  const scripts = new Map();

  const load = (name) => {
    if (!scripts.has(name)) {
      const loaded = new Promise((onload, onerror) => {
        const src = new URL(name, home);
        document.body.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
      });
      loaded.catch(() => scripts.delete(name)); // so that it is asked for again
      scripts.set(name, loaded);
    }
    return scripts.get(name);
  };

  const running = new Map(); // each chart and animation, to the function that ends it

  const draw = async (chart) => {
    for (const name of [...chart.dataset.scripts.split(" "), "charts.js"]) await load(name);
    if (!chart.isConnected) return;
    chart.textContent = "";
    const figure = JSON.parse(chart.dataset.chart);
    running.set(chart, await chilpanCharts[chart.dataset.library](chart, figure));
  };

  const play = (image) => {
    const player = window[image.id.replace("_anim_img", "anim")]; // Matplotlib's
    if (!player || !image.isConnected) return;
    running.set(image, () => player.pause_animation());
    if (!matchMedia("(prefers-reduced-motion)").matches) player.play_animation();
  };

  // A table may colour a cell's ground and leave its text to the theme.
  const keepReadable = (cell) => {
    const { color, backgroundColor } = getComputedStyle(cell);
    const [red, green, blue, alpha = 1] = backgroundColor.match(/[\d.]+/g).map(Number);
    if (alpha > 0.5 && color === getComputedStyle(cell.closest("table")).color) {
      cell.style.color = 0.3 * red + 0.6 * green + 0.1 * blue > 128 ? "#000" : "#fff";
    }
  };

  const startOutputs = (root) => {
    for (const [element, end] of running) if (!element.isConnected && running.delete(element)) end();
    root.querySelectorAll(".chilpan-chart").forEach(draw);
    root.querySelectorAll(".chilpan-rich table[id] :is(td, th)").forEach(keepReadable);
    // The player sets itself up in a timeout of its own, which comes first.
    for (const image of root.querySelectorAll(".chilpan-rich .animation img")) setTimeout(play, 0, image);
  };

  const frames = new Map();

  const frame = (url) => {
    const address = new URL(url, location.href).href;
    if (!frames.has(address)) {
      const text = fetch(address).then((reply) => (reply.ok ? reply.text() : Promise.reject(reply)));
      text.catch(() => frames.delete(address)); // so that it is asked for again
      frames.set(address, text);
    }
    return frames.get(address);
  };

  const connect = (control) => {
    const input = control.querySelector("input");
    const stage = control.nextElementSibling;
    const [ticks, urls] = [control.dataset.ticks, control.dataset.frames].map((s) => JSON.parse(s));
    let shown = input.valueAsNumber;
    const tell = (index) => {
      control.querySelector(".chilpan-tick").textContent = ticks[index];
      input.setAttribute("aria-valuetext", ticks[index]);
    };
    input.disabled = false;
    input.oninput = async () => {
      const index = input.valueAsNumber;
      const { width, height } = stage.getBoundingClientRect();
      stage.style.aspectRatio ||= `${width} / ${height}`; // frames may differ; the page must not
      tell(index);
      const html = await frame(urls[index]).catch(() => null);
      if (index !== input.valueAsNumber) return;
      if (html === null) return tell((input.value = shown)); // never a value over another's figure
      stage.replaceChildren(document.createRange().createContextualFragment(html)); // runs scripts
      shown = index;
      startOutputs(stage);
      for (const near of [urls[index - 1], urls[index + 1]]) if (near) frame(near);
    };
  };

  const currentSection = (anchors) => {
    const top = (anchor) => document.getElementById(anchor)?.getBoundingClientRect().top ?? NaN;
    const linked = decodeURIComponent(location.hash.slice(1));
    if (anchors.includes(linked) && top(linked) >= 0 && top(linked) < innerHeight) {
      return anchors.indexOf(linked);
    }
    return scrollY > 0 ? anchors.findLastIndex((anchor) => top(anchor) < innerHeight / 4) : -1;
  };

  const keepSection = ({ target }) => {
    const link = target.closest?.("a.md-select__link[hreflang]");
    const data = document.querySelector("[data-chilpan-sections]");
    if (!link || !data) return;
    const anchors = JSON.parse(data.dataset.chilpanSections);
    const [ours, theirs] = [anchors[document.documentElement.lang], anchors[link.hreflang]];
    if (!ours || !theirs) return;
    const index = currentSection(ours);
    const same = ours.length === theirs.length ? theirs[index] : theirs.find((a) => a === ours[index]);
    link.href = new URL(JSON.parse(data.dataset.chilpanPages)[link.hreflang], location.href);
    link.hash = same ?? "";
  };

  const start = () => {
    document.querySelectorAll(".chilpan-control").forEach(connect);
    startOutputs(document);
    // Material has just wrapped the tables to scroll, which a keyboard must be able to do too.
    for (const table of document.querySelectorAll(".md-typeset__scrollwrap")) {
      if (!table.closest(".chilpan-rich")) table.tabIndex = 0;
    }
  };
  // Material leaves its search dialog without a name for screen readers.
  const query = document.querySelector(".md-search[role=dialog] input[aria-label]");
  query?.closest(".md-search").setAttribute("aria-label", query.getAttribute("aria-label"));

  if (window.document$) document$.subscribe(start);
  else start();
  for (const event of ["click", "auxclick", "contextmenu"]) addEventListener(event, keepSection, true);
}
