// Under `mkdocs serve`: keeps the status up to date, and reloads the page when it has changed.
{
  const RETRY_MS = 2000;
  const box = document.currentScript.previousElementSibling;
  const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
  const untilVisible = () =>
    new Promise((resume) => addEventListener("visibilitychange", resume, { once: true }));

  const follow = async () => {
    let [version, path, seen] = [box.dataset.version, location.pathname, ""];
    for (;;) {
      const query = {};
      while (document.hidden) query.opened = await untilVisible().then(() => 1);
      if (path !== location.pathname) [version, path] = [null, location.pathname]; // instant loading
      const asked = new URLSearchParams({ ...query, path: decodeURIComponent(path), seen });
      const reply = fetch(`${box.dataset.address}?${asked}`).then((each) => each.json());
      const news = await reply.catch(() => pause(RETRY_MS));
      if (!news || path !== location.pathname) continue;
      if (news.version !== (version ?? news.version)) return location.reload();
      ({ version, seen } = news);
      for (const part of box.querySelectorAll("[data-part]")) {
        const text = news[part.dataset.part];
        if (part.textContent !== text) part.textContent = text; // or a selection would be lost
      }
    }
  };
  addEventListener("load", follow);
}
