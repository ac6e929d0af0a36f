// Material takes each alternate link for the root of a site: it asks for a sitemap there, and sends
// every link below that address to it. Ours lead to pages, so they step out while Material looks,
// which it does as it starts and after each instant navigation.
{
  const OURS = "link[rel=alternate][hreflang]";
  const { head } = document;
  const waiting = [...head.querySelectorAll(OURS)];
  const putBack = () => head.append(...waiting.splice(0));

  for (const link of waiting) link.remove();
  head.appendChild = (node) => {
    if (!node.matches?.(OURS)) return Node.prototype.appendChild.call(head, node);
    waiting.push(node);
    return node;
  };
  addEventListener("DOMContentLoaded", () => {
    if (window.document$) document$.subscribe(putBack);
    else putBack();
  });
}
