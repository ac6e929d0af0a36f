// Draws Plotly's and Bokeh's charts. Each function gives the function that ends its chart.
{
  const PRINTING = ["beforeprint", "afterprint"];
  const DARK = { ink: "#e2e4e9", panel: "#2b2f3a", grid: "#4a5060" };
  // The inks and table fills of Plotly's light templates.
  const INKS = ["#2a3f5f", "rgb(36,36,36)", "rgb(51,51,51)"];
  const FILLS = ["#EBF0F8", "#C8D4E3", "rgb(237,237,237)", "rgb(217,217,217)"];

  const darkened = (key, value) => {
    if (typeof value !== "string") return value;
    if (/(bg|background|land|lake)color$/.test(key)) return DARK.panel;
    if (/(grid|line|subunit)color$/.test(key)) return DARK.grid;
    return INKS.includes(value) ? DARK.ink : FILLS.includes(value) ? DARK.panel : value;
  };

  // Only the template changes, so the author's own colours hold. So does a ground that is not white.
  const themed = (isPrinted, layout = {}) => {
    const ground = layout.paper_bgcolor ?? layout.template?.layout?.paper_bgcolor ?? "white";
    const isDark = document.body.dataset.mdColorScheme === "slate" && !isPrinted;
    if (!isDark || layout.paper_bgcolor || layout.font?.color || ground !== "white") return layout;
    const template = JSON.parse(JSON.stringify(layout.template ?? {}), darkened);
    template.layout = {
      plot_bgcolor: DARK.panel,
      ...template.layout,
      paper_bgcolor: getComputedStyle(document.body).backgroundColor,
      font: { ...template.layout?.font, color: DARK.ink },
    };
    return { ...layout, template };
  };

  const plotly = async (element, { data, layout, frames, config }) => {
    config = { responsive: true, displaylogo: false, showSendToCloud: false, ...config };
    element.style.height = `${layout?.height ?? 450}px`;
    const draw = (event) => {
      const isPrinted = event?.type === "beforeprint";
      return Plotly.react(element, { data, layout: themed(isPrinted, layout), frames, config });
    };
    await draw();
    const theme = new MutationObserver(draw);
    theme.observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
    for (const name of PRINTING) addEventListener(name, draw);
    // In a tab or a folded block it has no width until it is opened.
    const size = new ResizeObserver(() => element.offsetWidth && Plotly.Plots.resize(element));
    size.observe(element);
    return () => {
      theme.disconnect();
      for (const name of PRINTING) removeEventListener(name, draw);
      size.disconnect();
      Plotly.purge(element);
    };
  };

  const bokeh = async (element, { item }) => {
    const views = await Bokeh.embed.embed_item(item, element);
    return () => [...views].map((view) => view.remove());
  };

  window.chilpanCharts = { plotly, bokeh };
}
