// Sliders, and a language switch that keeps the reader's section.
{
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
      [stage.innerHTML, shown] = [html, index];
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
