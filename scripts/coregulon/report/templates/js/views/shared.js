// What the views of a gene, a set and a regulator have in common.

// A chart and a table of `value`, a function of a sample.
function levelsByCondition({ name, source, value, chance = () => null, across }) {
  const where = study.sources.length > 1 ? `, in ${source.name}` : "";
  const level = new Map(source.conditions.map((condition) => [condition, mean(condition.samples.map(value))]));
  const rows = source.conditions.filter((condition) => level.get(condition) !== null);
  if (rows.length > MOST_STRIPS) rows.sort((a, b) => level.get(b) - level.get(a));
  const each = (condition) => condition.samples.map((sample) => value(sample)?.toFixed(2) ?? "").join(", ");
  const columns = conditionColumns(
    numberColumn(across, (condition) => level.get(condition), (number) => fixed(number, 1)),
    chanceColumn("Chance of on", (condition) => mean(condition.samples.map(chance))),
  );
  return [
    heldInPart(source),
    strips({ title: `${name} in each sample${where}`, conditions: source.conditions, value, chance, across }),
    dataTable({ title: `By condition${where}`, about: name, columns: [...columns, savedOnly(textColumn("Each sample's value", each))], rows }),
  ];
}

function changesOf(kind, item, columns) {
  const rows = surestFirst(study.changes(kind, item));
  const file = { genes: "genes.tsv.gz", sets: "sets.tsv.gz", regulators: "regulators.tsv" }[kind];
  const note = study.cut[kind] && ["This page holds the leading rows of each comparison, so some comparisons may be missing here. All are in ", fileName(`contrasts/${file}`), "."];
  return dataTable({ title: "Its changes", about: item.label, columns: [comparisonColumn(), ...columns], rows, note });
}

function surestFirst(rows) {
  return rows.sort((a, b) => (a.p_value ?? 2) - (b.p_value ?? 2) || Math.abs(b.log2_change) - Math.abs(a.log2_change));
}

const EFFECTS = { "+": "activates", "-": "represses", "+-": "activates or represses" };

function regulatorsOf(genes, about) {
  const wanted = new Set(genes);
  const rows = study.regulators.map((regulator) => ({ regulator, effects: regulator.effects.filter((_, at) => wanted.has(regulator.genes[at])) }));
  const columns = [
    linkColumn("Regulator", "regulator", (row) => row.regulator),
    textColumn("Kind", (row) => row.regulator.kind),
    textColumn("Effect", (row) => [...new Set(row.effects.map((effect) => EFFECTS[effect] ?? "unknown"))].join("; ")),
    genes.length > 1 && numberColumn("Targets here", (row) => row.effects.length),
    numberColumn("All its targets", (row) => row.regulator.genes.length),
  ];
  return dataTable({ title: "Its regulators", about, columns, rows: rows.filter((row) => row.effects.length).sort((a, b) => b.effects.length - a.effects.length) });
}

// With one comparison, a list of genes also says how each of them changed.
function memberTable(title, about, genes, ...more) {
  const only = study.contrasts.length === 1 && study.contrasts[0];
  const change = new Map(only ? study.changes("genes", only).map((row) => [row.item, row]) : []);
  const columns = geneColumns(
    (gene) => gene,
    ...more,
    numberColumn("Log2 change", (gene) => change.get(gene)?.log2_change, signed),
    pColumn("q", (gene) => change.get(gene)?.q_value),
    ...activityColumns(),
  );
  return dataTable({ title, about, columns, rows: genes, note: only && `The changes are those of ${comparisonName(only)}.` });
}
