// The address decides what the page shows, so that links, Back and reloading all work.

function start() {
  const [overview, view, search] = ["overview", "view", "search"].map((id) => document.getElementById(id));
  const [box, title] = [search.querySelector("input"), document.title];
  // Each takes the address's keys, and gives a title and content; or nothing, if the study lacks the thing.
  const views = new Map(Object.entries({ gene: geneView, set: setView, regulator: regulatorView, sample: sampleView, condition: conditionView, compare: comparisonView, search: searchView }));
  const parts = { sampleMaps, onlyContrast, regulatorList, activityLists, lookUp };
  for (const table of overview.querySelectorAll(".plain")) enhanceTable(table);
  for (const figure of overview.querySelectorAll("figure")) addFigureTools(figure);
  for (const part of overview.querySelectorAll("[data-part]")) filled(part, {}, [parts[part.dataset.part]()]);

  const show = () => {
    const keys = new URLSearchParams(location.hash.slice(1));
    const [kind, name] = [...keys][0] ?? [];
    const shown = views.has(kind) && (views.get(kind)(name, keys) ?? missingView(kind, name));
    [overview.hidden, view.hidden] = [Boolean(shown), !shown];
    document.title = shown ? `${shown.title} · ${title}` : title;
    const back = element("p", { class: "back" }, link("← Main findings", "#findings"));
    const caution = document.getElementById("read-first") && warning("This run has warnings. ", link("Read them first", "#read-first"), ".");
    view.replaceChildren(shown ? element("section", {}, back, caution, element("h2", {}, shown.title), shown.content) : "");
    box.value = kind === "search" ? name : "";
    return shown ? view : document.getElementById(kind);
  };
  const arrive = () => {
    const target = show();
    if (history.state) scrollTo(0, history.state.scrolled);
    else if (target && target !== view) target.scrollIntoView();
    else scrollTo(0, 0);
    const heading = target?.querySelector("h2, h3");
    if (heading) filled(heading, { tabindex: -1 }, []).focus({ preventScroll: true });
  };
  const remember = () => history.replaceState({ scrolled: scrollY }, "");

  history.scrollRestoration = "manual";
  addEventListener("hashchange", arrive);
  addEventListener("pagehide", remember);
  for (const leaving of ["click", "submit"]) addEventListener(leaving, remember, true);
  addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((details) => (details.open = true)));
  box.addEventListener("input", () => {
    const isSearching = location.hash.startsWith("#search=");
    if (!isSearching) remember();
    history[isSearching ? "replaceState" : "pushState"](null, "", address({ search: box.value }));
    show();
  });
  search.addEventListener("submit", (event) => {
    event.preventDefault();
    location.hash = bestMatch(box.value) ?? location.hash;
  });
  search.hidden = false;
  arrive();
}

function missingView(kind, name) {
  const text = `This study has no such ${kind === "compare" ? "pair of conditions" : kind}. `;
  return { title: `${name} was not found`, content: paragraph(text, link("Search for it", address({ search: name })), ".") };
}
