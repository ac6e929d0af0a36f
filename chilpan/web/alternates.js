// Material asks for a sitemap below every alternate link that it finds as it starts. Ours lead to
// pages, not to sites, so they step out until it has started.
{
  const links = document.querySelectorAll("link[rel=alternate][hreflang]");
  for (const link of links) link.remove();
  addEventListener("DOMContentLoaded", () => document.head.append(...links));
}
