// Mends what Material leaves out for keyboards and screen readers.
{
  const start = () => {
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
}
