// One sample, or one condition: what it is, and what is on in it.

function sampleView(name, keys) {
  const sample = study.samples.find((one) => one.name === name && isOfSeries(one.condition, keys.get("series")));
  if (!sample) return null;
  const { condition, doubt, reads, detected_genes: detected, replicate_distance: distance } = sample;
  const replicates = condition.samples.filter((one) => one !== sample);
  const alone = { ...condition, name: sample.name, samples: [sample] };
  const content = [
    doubt ? warning(`This sample is doubtful: it ${doubt}.`) : headline(distance === null ? "It could not be checked, as it has no replicate." : "It agrees with its replicates."),
    paragraph(
      ["Its condition is ", link(conditionName(condition), addressOf.condition(condition)), ". "],
      replicates.length > 0 && [replicates.length > 1 ? "Its replicates are " : "Its replicate is ", linkList("sample", replicates, addressOf.condition(condition)), ". "],
      reads !== null && `It has ${fixed(reads, 0)} reads in genes. `,
      detected !== null && `It detects ${counted(detected, "gene")}.`,
    ),
    sheetTable("What the sample sheet says", [alone]),
    genesIn(alone),
  ];
  return { title: `The sample ${sample.name}`, content };
}

function conditionView(name, keys) {
  const condition = findCondition(name, keys.get("series"));
  if (!condition) return null;
  const contrasts = study.contrasts.filter(({ to, from }) => to === condition || from === condition);
  const rival = study.conditions.find((one) => one !== condition && one.source === condition.source);
  const content = [
    paragraph(`It has ${counted(condition.samples.length, "sample")}: `, joined(condition.samples.map((sample) => linkTo("sample", sample))), "."),
    sheetTable("What the sample sheet says", [condition]),
    dataTable({ title: "Its comparisons", about: name, columns: [comparisonColumn(), textColumn("Finding", (row) => row.contrast.headline)], rows: contrasts.map((contrast) => ({ contrast })) }),
    rival && [element("h3", {}, "Compare it with any other"), comparisonForm({ to: condition, from: rival })],
    genesIn(condition),
  ];
  return { title: `The condition ${conditionName(condition)}`, content };
}

function isOfSeries(condition, series) {
  return series === null || condition.series === series;
}

function findCondition(name, series) {
  return study.conditions.find((one) => one.name === name && isOfSeries(one, series));
}

function genesIn(condition) {
  const rows = study.genes.map((gene) => ({ gene, level: meanIn(condition, "values", gene) })).filter((row) => row.level !== null);
  const columns = geneColumns(
    (row) => row.gene,
    numberColumn("Log2 expression", (row) => row.level, (level) => fixed(level, 1)),
    chanceColumn("Chance of on", (row) => meanIn(condition, "states", row.gene)),
  );
  return dataTable({ title: "Its genes, the highest first", about: condition.name, columns, rows: rows.sort((a, b) => b.level - a.level) }) ?? heldInPart(condition.source);
}
