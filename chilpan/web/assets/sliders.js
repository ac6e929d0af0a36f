// Sliders. The value beside one is always that of the figure below it.
{
  const PATIENCE_MS = 30_000;
  const frames = new Map();

  const frame = (url) => {
    const address = new URL(url, location.href).href;
    if (!frames.has(address)) {
      const reply = fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
      const text = reply.then((each) => (each.ok ? each.text() : Promise.reject(each)));
      text.catch(() => frames.delete(address)); // so that it is asked for again
      frames.set(address, text);
    }
    return frames.get(address);
  };

  // Frames may differ in height, and the page should not jump. The function returned holds the
  // stage at its present height, until its width changes.
  const heightHolder = (stage) => {
    let heldAt;
    new ResizeObserver(() => {
      if (stage.offsetWidth === heldAt) return;
      heldAt = undefined;
      stage.removeAttribute("style");
    }).observe(stage.previousElementSibling);
    return () => {
      if (heldAt) return;
      heldAt = stage.offsetWidth;
      const height = (element) => element.getBoundingClientRect().height;
      const figures = [...stage.querySelectorAll(".chilpan-figure > svg")].map(height);
      stage.style.minHeight = `${height(stage)}px`;
      if (figures.length) stage.style.setProperty("--chilpan-tallest", `${Math.max(...figures)}px`);
    };
  };

  const connect = (control) => {
    const input = control.querySelector("input");
    const status = control.nextElementSibling;
    const stage = status.nextElementSibling;
    const [ticks, urls] = [control.dataset.ticks, control.dataset.frames].map((s) => JSON.parse(s));
    const holdHeight = heightHolder(stage);
    let shown = input.valueAsNumber;

    const tell = (state) => {
      status.dataset.state = state;
      status.firstElementChild.textContent = status.dataset[state] ?? "";
      input.setAttribute("aria-valuetext", ticks[input.valueAsNumber]);
    };

    const show = (index, html) => {
      holdHeight();
      stage.replaceChildren(document.createRange().createContextualFragment(html)); // runs scripts
      control.querySelector(".chilpan-tick").textContent = ticks[index];
      shown = index;
      stage.dispatchEvent(new Event("chilpan-frame", { bubbles: true }));
      for (const near of [urls[index - 1], urls[index + 1]]) if (near) frame(near);
    };

    input.disabled = false;
    input.oninput = async () => {
      const index = input.valueAsNumber;
      if (index === shown) return tell("shown");
      tell("loading");
      const html = await frame(urls[index]).catch(() => null);
      if (index !== input.valueAsNumber || index === shown) return; // the reader has moved on
      if (html === null) input.value = shown;
      else show(index, html);
      tell(html === null ? "failed" : "shown");
    };
  };

  const start = () => document.querySelectorAll(".chilpan-control").forEach(connect);
  if (window.document$) document$.subscribe(start);
  else start();
}
