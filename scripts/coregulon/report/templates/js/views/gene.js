// One gene: where it is on, what changed it, and what it belongs to.

function geneView(name) {
  const gene = study.genes.find(({ id }) => id === name) ?? study.genes.find(({ label }) => loosely(label) === loosely(name));
  if (!gene) return null;
  const others = (gene.synonyms ?? "").split("|").filter((one) => /^[a-z]\w*$/i.test(one) && one !== gene.id && one !== gene.name); // no accessions
  const regulator = study.regulators.find((one) => loosely(one.name) === loosely(gene.label));
  const sources = study.sources.filter((source) => source.samples.some((sample) => source.values(gene, sample) !== null));
  const content = [
    paragraph(
      gene.product && ["Its product is ", element("b", {}, gene.product.replace(/\.$/, "")), ". "],
      others.length > 0 && `It is also called ${others.slice(0, 8).join(", ")}. `,
      regulator && ["It encodes the regulator ", linkTo("regulator", regulator), "."],
    ),
    stateHeadline(gene),
    sources.length ? sources.map((source) => geneLevels(gene, source)) : paragraph("It was not measured."),
    changesOf("genes", gene, geneChangeColumns()),
    regulatorsOf([gene], gene.label),
    setsOf(gene),
  ];
  return { title: gene.label === gene.id ? gene.id : `${gene.label} (${gene.id})`, content };
}

// Counted from the same values as the table under it.
function stateHeadline(gene) {
  const chances = study.conditions.map((condition) => meanIn(condition, "states", gene)).filter((chance) => chance !== null);
  if (!chances.length) return null;
  const opening = {
    always_on: "It is on in every sample.",
    always_off: "It is off in every sample.",
    switching: "It switches between on and off.",
    uncertain: "Its level does not tell whether it is on.",
  }[gene.class];
  const on = chances.filter((chance) => chance >= 0.5).length;
  return headline(`${opening} Its chance of being on is at least 0.5 in ${fixed(on, 0)} of ${counted(chances.length, "condition")}.`);
}

function geneLevels(gene, source) {
  const value = (sample) => source.values(gene, sample);
  return levelsByCondition({ name: gene.label, source, value, chance: (sample) => source.states?.(gene, sample) ?? null, across: "Log2 expression" });
}

function setsOf(gene) {
  const rows = study.sets.filter((set) => set.genes.includes(gene) && set.genes.length > 1);
  rows.sort((a, b) => study.types.indexOf(a.type) - study.types.indexOf(b.type) || a.genes.length - b.genes.length);
  const columns = [linkColumn("Set", "set"), textColumn("One of the", (set) => set.type.title), ...memberColumns()];
  return dataTable({ title: "Its operon and other sets", about: gene.label, columns, rows });
}
