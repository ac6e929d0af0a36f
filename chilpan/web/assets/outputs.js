// Starts the outputs that need a script: charts, animations and coloured tables.
{
  const home = document.currentScript.src;
  const scripts = new Map();

  const load = (name) => {
    if (!scripts.has(name)) {
      const loaded = new Promise((onload, onerror) => {
        const src = new URL(name, home);
        document.body.append(
          Object.assign(document.createElement("script"), { src, onload, onerror }),
        );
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
    for (const [element, end] of running)
      if (!element.isConnected && running.delete(element)) end();
    root.querySelectorAll(".chilpan-chart").forEach(draw);
    root.querySelectorAll(".chilpan-rich table[id] :is(td, th)").forEach(keepReadable);
    // The player sets itself up in a timeout of its own, which comes first.
    for (const image of root.querySelectorAll(".chilpan-rich .animation img"))
      setTimeout(play, 0, image);
  };

  const start = () => startOutputs(document);
  if (window.document$) document$.subscribe(start);
  else start();
  addEventListener("chilpan-frame", ({ target }) => startOutputs(target));
}
