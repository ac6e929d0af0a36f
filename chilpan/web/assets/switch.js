// Makes the language switch keep the reader's section.
{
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
    // Instant navigation leaves the switch as the first page had it.
    link.href = new URL(JSON.parse(data.dataset.chilpanPages)[link.hreflang], location.href);
    const anchors = JSON.parse(data.dataset.chilpanSections);
    const [ours, theirs] = [anchors[document.documentElement.lang], anchors[link.hreflang]];
    if (!ours || !theirs) return;
    const index = currentSection(ours);
    const same =
      ours.length === theirs.length ? theirs[index] : theirs.find((a) => a === ours[index]);
    link.hash = same ?? "";
  };

  for (const event of ["click", "auxclick", "contextmenu"])
    addEventListener(event, keepSection, true);
}
