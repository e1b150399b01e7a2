// Two conditions. A pair that the run compared is always shown in the direction of its result files.

const NAMED_GENES = 14;

function comparisonView(name, keys) {
  const series = keys.get("series");
  const asked = { to: findCondition(name, series), from: findCondition(keys.get("against"), keys.get("of") ?? series) };
  if (!asked.to || !asked.from) return null;
  const contrastOf = (to, from) => study.contrasts.find((one) => one.to === to && one.from === from);
  const contrast = contrastOf(asked.to, asked.from) ?? contrastOf(asked.from, asked.to);
  const pair = contrast ?? asked;
  const side = (condition) => [linkTo("condition", condition), " (", linkList("sample", condition.samples, addressOf.condition(condition), 4), ")"];
  const content = [
    comparisonForm(pair),
    contrast && headline(contrast.headline),
    paragraph("This compares ", side(pair.to), " with ", side(pair.from), `. A positive change is higher in ${pair.to.name}.`, pair.to !== asked.to && " The run compared them in this direction."),
    contrast ? [contrastEvidence(contrast), rankedRegulators(contrast)] : untestedEvidence(pair),
    sheetTable("How the sample sheet tells them apart", [pair.to, pair.from], ([one, other]) => one !== other),
  ];
  return { title: comparisonName(pair), content };
}

function comparisonForm({ to, from }) {
  const choice = (chosen) => element("select", {}, study.conditions.map((one, at) => new Option(`${conditionName(one)}, ${counted(one.samples.length, "sample")}`, at, false, one === chosen)));
  const [first, second] = [choice(to), choice(from)];
  const form = element("form", { class: "controls" }, element("label", {}, "Compare", first), element("label", {}, "Against", second), element("button", {}, "Show"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    location.hash = addressOf.comparison({ to: study.conditions[first.value], from: study.conditions[second.value] });
  });
  return form;
}

function contrastEvidence(contrast) {
  const [about, genes, sets] = [comparisonName(contrast), ...["genes", "sets"].map((kind) => surestFirst(study.changes(kind, contrast)))];
  const chances = [contrast.to, contrast.from].map((side) => savedOnly(chanceColumn(`Chance of on in ${side.name}`, (row) => meanIn(side, "states", row.item))));
  const setTable = (title, kind) => {
    const columns = [linkColumn(title, "set", (row) => row.item), ...changeColumns(), ...memberColumns((row) => row.item)];
    return dataTable({ title: `${title}s`, about, columns, rows: sets.filter((row) => row.item.type.kind === kind), note: cutNote(contrast, "sets", "sets.tsv.gz") });
  };
  return [
    volcano(contrast, genes),
    dataTable({ title: "Genes", about, columns: geneColumns((row) => row.item, ...geneChangeColumns(), ...chances), rows: genes, note: cutNote(contrast, "genes", "genes.tsv.gz") }),
    setTable("Operon", "OPR"),
    setTable("Function", "GO_KEGG"),
  ];
}

function cutNote(contrast, kind, file) {
  return study.cut[kind] && !contrast.is_whole && ["These are the comparison's leading rows. The whole table is ", fileName(`contrasts/${file}`), ", in the results folder."];
}

function volcano(contrast, genes) {
  const tested = genes.filter((row) => row.p_value !== null);
  if (!tested.length) return null;
  const colour = (row) => (!row.isClear ? COLOURS.grey : row.log2_change > 0 ? COLOURS.red : COLOURS.blue);
  const points = tested.map((row, at) => ({ x: row.log2_change, y: -Math.log10(row.p_value), colour: colour(row), name: row.item.label, href: addressOf.gene(row.item), isNamed: row.isClear && at < NAMED_GENES }));
  const which = cutNote(contrast, "genes") ? `one of the ${fixed(tested.length, 0)} surest genes` : "a gene";
  return scatter({
    title: `The genes of ${comparisonName(contrast)}`,
    caption: `Each point is ${which}, and leads to it. The higher it lies, the surer its change. Coloured genes have a q under ${study.fdr}.`,
    points,
    across: "Log2 change",
    up: "−log10 p",
    radius: 2.5,
    legend: [[`Higher in ${contrast.to.name}`, COLOURS.red], [`Higher in ${contrast.from.name}`, COLOURS.blue]],
  });
}

function rankedRegulators(contrast) {
  const remark = ({ explained_by: rival, indistinguishable_from: equals }) => {
    if (rival && !equals?.split(", ").includes(rival)) return `Its changed targets are also ${rival}'s.`;
    return equals && `The data cannot tell it from ${equals}.`;
  };
  const targets = (row, names) => joined(names.split(", ").map((gene) => link(gene, address({ gene }))));
  const columns = [
    linkColumn("Regulator", "regulator", (row) => row.item),
    ...regulatorChangeColumns(),
    { title: "Leading targets", value: (row) => row.leading_targets, show: targets },
    textColumn("Remark", remark),
  ];
  const note = ["A regulator's share is the part of all the change that its targets carry. ", cutNote(contrast, "regulators", "regulators.tsv")];
  return dataTable({ title: "Regulators, the likeliest cause first", about: comparisonName(contrast), columns, rows: study.changes("regulators", contrast).sort((a, b) => a.rank - b.rank), note });
}

// Differences of means, with no claim of how sure they are.
function untestedEvidence({ to, from }) {
  if (to === from) return warning("Pick two different conditions.");
  if (to.source !== from.source) return warning("These come from two sources, whose values cannot be compared.");
  const change = new Map(study.genes.map((gene) => [gene, difference(meanIn(to, "values", gene), meanIn(from, "values", gene))]));
  const largestFirst = (items, of) => items.map((item) => ({ item, change: of(item) })).filter((row) => row.change !== null).sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const [about, changeColumn] = [comparisonName({ to, from }), numberColumn("Log2 change", (row) => row.change, signed)];
  const chances = [to, from].map((side) => chanceColumn(`Chance of on in ${side.name}`, (row) => meanIn(side, "states", row.item)));
  const sets = largestFirst(study.sets.filter((set) => set.genes.length > 1), (set) => mean(set.genes.map((gene) => change.get(gene))));
  const setColumns = [linkColumn("Set", "set", (row) => row.item), textColumn("One of the", (row) => row.item.type.title), changeColumn, ...memberColumns((row) => row.item)];
  const remedy = ["For a test, add ", element("code", {}, `contrasts: {pairs: [[${JSON.stringify(from.name)}, ${JSON.stringify(to.name)}]]}`), " to the study file and run again."];
  return [
    warning("The run did not test this pair, so any of these differences could be chance. ", to.series === from.series ? remedy : "They come from two series, so some may be those of the batch."),
    heldInPart(to.source),
    dataTable({ title: "Genes", about, columns: geneColumns((row) => row.item, changeColumn, ...chances), rows: largestFirst(study.genes, (gene) => change.get(gene)) }),
    dataTable({ title: "Operons and other sets", about, columns: setColumns, rows: sets }),
  ];
}
