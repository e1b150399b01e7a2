// The columns that several tables share.

function textColumn(title, value) {
  return { title, value };
}

function numberColumn(title, value, write = (number) => fixed(number, 0)) {
  const rounded = (row) => {
    const number = value(row);
    return isBlank(number) ? null : Math.round(number * 1000) / 1000;
  };
  return { title, value: rounded, isNumber: true, show: (_, number) => write(number) };
}

function pColumn(title, p) {
  return { title, value: (row) => p(row) && Number(p(row).toPrecision(3)), isNumber: true, show: (_, value) => pValue(value) };
}

function chanceColumn(title, value) {
  return numberColumn(title, value, (share) => [element("span", { class: "bar", style: `--share: ${100 * share}%` }), fixed(share, 2)]);
}

function linkColumn(title, kind, item = (row) => row) {
  return { title, value: (row) => item(row).label ?? item(row).name, show: (row) => linkTo(kind, item(row)) };
}

function savedOnly(column) {
  return { ...column, isSavedOnly: true };
}

// The gene first, and its product after the columns between.
function geneColumns(gene, ...between) {
  const tag = textColumn("Locus tag", (row) => gene(row).id);
  const hasNames = study.genes.some((one) => one.label !== one.id);
  return [linkColumn("Gene", "gene", gene), hasNames ? tag : savedOnly(tag), ...between, textColumn("Product", (row) => gene(row).product)];
}

function activityColumns(gene = (row) => row) {
  return [textColumn("State", (row) => CLASS_NAMES[gene(row).class]), chanceColumn("Mean chance of on", (row) => gene(row).active_share)];
}

function memberColumns(set = (row) => row) {
  const list = (key) => (row) => set(row).genes.map((gene) => gene[key]).join(" ");
  return [
    numberColumn("Size", (row) => set(row).genes.length),
    { title: "Genes", value: list("label"), show: (row) => linkList("gene", set(row).genes, addressOf.set(set(row))) },
    savedOnly(textColumn("Locus tags", list("id"))),
  ];
}

function conditionColumns(...between) {
  const names = (condition) => condition.samples.map((sample) => sample.name).join(", ");
  return [
    linkColumn("Condition", "condition"),
    ...between,
    numberColumn("Samples", (condition) => condition.samples.length),
    study.hasSeveralSeries && textColumn("Series", (condition) => condition.series),
    textColumn("Description", describe),
    savedOnly(textColumn("Sample names", names)),
  ];
}

function comparisonColumn() {
  return { title: "Comparison", value: (row) => comparisonName(row.contrast), show: (row, name) => link(name, addressOf.comparison(row.contrast)) };
}

function testColumns() {
  return [savedOnly(pColumn("p", (row) => row.p_value)), pColumn("q", (row) => row.q_value)];
}

function changeColumns() {
  return [numberColumn("Log2 change", (row) => row.log2_change, signed), ...testColumns()];
}

function geneChangeColumns() {
  const [change, ...tests] = changeColumns();
  const interval = (row) => (row.low === null ? null : `${signed(row.low)} to ${signed(row.high)}`);
  return [
    change,
    { ...numberColumn("95% interval", (row) => row.low), savedTitle: "95% interval from", show: interval },
    savedOnly(numberColumn("95% interval to", (row) => row.high)),
    ...tests,
    textColumn("Switched", (row) => row.switched),
  ];
}

function regulatorChangeColumns() {
  const direction = ({ signed, score }) => (score === null ? null : (signed ? ["less active", "more active"] : ["targets down", "targets up"])[Number(score > 0)]);
  return [
    numberColumn("Rank", (row) => row.rank),
    textColumn("Direction", direction),
    numberColumn("Share of the change", (row) => row.share, (share) => `${fixed(100 * share, 1)}%`),
    ...testColumns(),
    numberColumn("Own gene's log2 change", (row) => row.own_log2_change, signed),
  ];
}
