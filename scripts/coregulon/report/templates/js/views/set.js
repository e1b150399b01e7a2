// One operon, regulon or functional set.

function setView(name, keys) {
  const ofType = study.sets.filter((set) => set.type.kind === (keys.get("type") ?? set.type.kind));
  const set = ofType.find(({ id }) => id === name) ?? ofType.find(({ label }) => label === name);
  if (!set) return null;
  const over = (read) => (sample) => (read ? mean(set.genes.map((gene) => read(gene, sample))) : null);
  const levels = (source) => levelsByCondition({ name: set.label, source, value: over(source.values), chance: over(source.states), across: "Mean log2 expression" });
  const content = [
    paragraph(
      `This is one of the study's ${set.type.title}, and has ${counted(set.genes.length, "gene")}. `,
      set.label !== set.id && `The result files call it ${set.id}. `,
      !isBlank(set.support) && `The probability that its genes move together in this study is ${fixed(set.support, 2)}.`,
    ),
    memberTable("Its genes", set.label, set.genes),
    study.sources.map(levels),
    changesOf("sets", set, changeColumns()),
    regulatorsOf(set.genes, set.label),
  ];
  return { title: set.type.kind === "OPR" ? `The operon ${set.label}` : set.label, content };
}
