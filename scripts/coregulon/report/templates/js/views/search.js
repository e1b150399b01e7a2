// One search for genes, regulators, sets, conditions and samples.

function loosely(name) {
  return name.trim().toLowerCase().replaceAll("_", "");
}

// Everything that matches, the best first. A `rank` under 2 is a match of a whole name.
function matches(text) {
  const entry = (kind, item, what, names, aliases = [], about = "") => ({ kind, item, what, about, names: names.map(loosely), aliases: aliases.map(loosely), words: loosely(about) });
  study.entries ??= [
    ...study.genes.map((gene) => entry("gene", gene, "gene", [gene.id, gene.label], `${gene.old_ids ?? ""}|${gene.synonyms ?? ""}`.split("|"), gene.product ?? "")),
    ...study.regulators.map((one) => entry("regulator", one, "regulator", [one.name], [], counted(one.genes.length, "target"))),
    ...study.conditions.map((one) => entry("condition", one, "condition", [one.name], [], [study.hasSeveralSeries && one.series, describe(one)].filter(Boolean).join("; "))),
    ...study.samples.map((one) => entry("sample", one, "sample", [one.name], [], conditionName(one.condition))),
    ...study.sets.filter((set) => set.genes.length > 1).map((set) => entry("set", set, `one of the ${set.type.title}`, [set.id, set.label], [], counted(set.genes.length, "gene"))),
  ];
  const query = loosely(text);
  const tests = [
    (one) => one.names.includes(query),
    (one) => one.aliases.includes(query),
    (one) => one.names.some((name) => name.startsWith(query)),
    (one) => one.kind !== "set" && one.words.includes(query),
    (one) => one.names.some((name) => name.includes(query)),
  ];
  const found = query ? study.entries.filter((one) => tests.some((test) => test(one))) : [];
  return found.map((one) => ({ ...one, rank: tests.findIndex((test) => test(one)) })).sort((a, b) => a.rank - b.rank);
}

// Where Enter leads: to a whole name's match, or to the only one.
function bestMatch(text) {
  const found = matches(text);
  return found.length === 1 || found[0]?.rank < 2 ? addressOf[found[0].kind](found[0].item) : null;
}

function searchView(text) {
  const columns = [
    { title: "Name", value: ({ item }) => item.label ?? item.name, show: ({ kind, item }) => linkTo(kind, item) },
    textColumn("Locus tag", ({ kind, item }) => (kind === "gene" ? item.id : null)),
    textColumn("What it is", (one) => one.what),
    textColumn("About", (one) => one.about),
  ];
  const nothing = text.trim() ? "Nothing in this study goes by that name." : "Type a name, a locus tag or a word of a gene's product.";
  return { title: text.trim() ? `Search for “${text}”` : "Search", content: dataTable({ title: "Matches", about: text, columns, rows: matches(text) }) ?? paragraph(nothing) };
}
