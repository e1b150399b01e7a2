// "Look up a gene". Returns the function that jumps to a gene.

function setUpGeneSearch(study) {
  const [search, sources, matches, view] = ["search", "source", "matches", "view"].map((id) => document.getElementById(`gene-${id}`));
  const loosely = (name) => name.toLowerCase().replaceAll("_", "");
  const { id, name, old_ids, synonyms, product } = study.genes;
  const names = id.map((_, gene) => [id[gene], name[gene] ?? ""].map(loosely));
  const aliases = id.map((_, gene) => loosely(`${old_ids[gene] ?? ""}|${synonyms[gene] ?? ""}`).split("|"));
  const products = product.map((text) => loosely(text ?? ""));
  let current = exampleGene(study);

  const jump = (gene) => {
    show(gene);
    search.value = study.label(gene);
    matches.replaceChildren();
    document.getElementById("gene").scrollIntoView();
  };
  const show = (gene) => {
    current = gene;
    view.replaceChildren(geneView(study, gene, study.sources[sources.selectedIndex], jump));
  };
  search.addEventListener("input", () => {
    const query = loosely(search.value.trim());
    if (!query) return matches.replaceChildren();
    const tests = [
      (gene) => names[gene].includes(query),
      (gene) => aliases[gene].includes(query),
      (gene) => names[gene].some((one) => one.startsWith(query)),
      (gene) => names[gene].some((one) => one.includes(query)) || products[gene].includes(query),
    ];
    const found = [...new Set(tests.flatMap((test) => [...id.keys()].filter(test)))];
    const chips = found.slice(0, 12).map((gene) => button(name[gene] ? `${name[gene]} (${id[gene]})` : id[gene], () => show(gene)));
    const rest = found.length > 12 ? `and ${found.length - 12} more` : "";
    matches.replaceChildren(...chips, found.length ? rest : "No gene of this study goes by that name.");
    if (found.length) show(found[0]);
    else view.replaceChildren();
  });

  sources.append(...study.sources.map((source) => new Option(source.name, "", false, "states" in source)));
  sources.parentElement.hidden = study.sources.length < 2;
  sources.addEventListener("change", () => show(current));
  search.placeholder = `For example ${study.label(current)}`;
  search.disabled = false;
  show(current);
  return jump;
}

// The gene to show first: a clear switch, or else the named gene that varies most.
function exampleGene({ genes, sources: [{ values }] }) {
  const clarity = genes.id.map((_, gene) => {
    const share = genes.active_share[gene];
    const spread = Math.min(1, genes.off_spread[gene], genes.on_spread[gene]); // a knockout's zeros have none
    return share * (1 - share) * spread * (genes.on_level[gene] - genes.off_level[gene]);
  });
  const best = (scores) => scores.indexOf(scores.reduce((a, b) => Math.max(a, b)));
  if (clarity.some(Boolean)) return best(clarity);
  return values.genes[best(values.genes.map((gene, row) => (genes.name[gene] ? values.high[row] - values.low[row] : 0)))];
}

function geneView(study, gene, source, showGene) {
  const { id, name, product, synonyms } = study.genes;
  const summary = {
    always_on: "It is on throughout.",
    always_off: "It is off throughout.",
    uncertain: `It is uncertain: its mean chance of being on is ${study.genes.active_share[gene]?.toFixed(2)}.`,
    switching: `It switches: its mean chance of being on is ${study.genes.active_share[gene]?.toFixed(2)}.`,
  }[study.genes.class[gene]];
  const others = (synonyms[gene] ?? "").split("|").filter((one) => /^\w+$/.test(one)); // no accessions
  const about = [product[gene], others.length > 0 && `Also called ${others.slice(0, 8).join(", ")}`];
  return element(
    "div",
    {},
    element("h3", {}, name[gene] ? `${name[gene]} (${id[gene]})` : id[gene]),
    element("p", {}, about.map((text) => text && `${text}. `), element("b", {}, summary)),
    geneMeasurements(study, gene, source),
    geneSets(study, gene, showGene),
  );
}

function geneMeasurements(study, gene, source) {
  const conditions = source.conditions.filter((condition) => source.expression(gene, condition.columns));
  if (!conditions.length) return aside(`It is not measured in ${source.name}.`);
  const columns = conditions.flatMap((condition) => condition.columns);
  const activity = source.activity(gene, columns);
  const levels = ["off", "on"].map((name) => ({ name, value: study.genes[`${name}_level`][gene] }));
  const rows = conditions.map((condition) => ({
    condition,
    level: mean(source.expression(gene, condition.columns)),
    share: activity && mean(source.activity(gene, condition.columns)),
  }));
  rows.sort((a, b) => b.level - a.level);
  const named = ({ name, series }) => [name, " ", series !== source.name && element("span", { class: "series" }, series)];
  const cells = ({ condition, level, share }) => [named(condition), level.toFixed(1), ...(activity ? [shareBar(share)] : [])];
  return element(
    "div",
    { class: "halves" },
    element(
      "div",
      {},
      element("h4", {}, "Its expression"),
      histogram(source.expression(gene, columns), activity, levels.filter((level) => activity && level.value !== null)),
      activity && aside("Blue samples are on, and orange ones off. Dashed lines are the fitted levels."),
    ),
    element("div", {}, element("h4", {}, "By condition"), table(["Condition", "log2#", ...(activity ? ["Chance of on#"] : [])], rows.map(cells))),
  );
}

function geneSets(study, gene, showGene) {
  const rows = study.types.flatMap((type) =>
    type.sets
      .filter(([, genes]) => genes.includes(gene))
      .sort((a, b) => a[1].length - b[1].length)
      .map(([name, genes]) => [element("abbr", { title: type.name }, type.label), name, geneLinks(study, genes, showGene)]),
  );
  return [element("h4", {}, "Its sets"), rows.length ? table(["Type", "Set", "Genes"], rows) : aside("It is in no gene set.")];
}
