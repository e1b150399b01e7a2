// One regulator: where it is active, and what it controls.

function regulatorView(name) {
  const regulator = study.regulators.find((one) => one.name === name) ?? study.regulators.find((one) => loosely(one.name) === loosely(name));
  if (!regulator) return null;
  const own = study.genes.find((gene) => loosely(gene.label) === loosely(regulator.name));
  const isSigned = regulator.effects.some((effect) => effect === "+" || effect === "-");
  const effects = new Map(regulator.genes.map((gene, at) => [gene, EFFECTS[regulator.effects[at]]]));
  const levels = (source) => levelsByCondition({ name: regulator.name, source, value: (sample) => source.scores(regulator, sample), across: isSigned ? "Activity score" : "Score of its targets" });
  const scored = study.sources.filter((source) => source.scores);
  const meaning = isSigned
    ? "Its score is above 0 where its targets say that it is more active than in the average sample."
    : "The network does not give its effects, so its score says how its targets moved. For a repressor, that is the opposite of its activity.";
  const content = [
    paragraph(
      `The network gives this ${regulator.kind === "other" ? "regulator" : regulator.kind} ${counted(regulator.genes.length, "target")}. `,
      own && ["Its own gene is ", linkTo("gene", own), ". "],
      scored.length > 0 && meaning,
    ),
    changesOf("regulators", regulator, regulatorChangeColumns()),
    scored.map(levels),
    memberTable("Its targets", regulator.name, regulator.genes, textColumn("Effect", (gene) => effects.get(gene))),
  ];
  return { title: `The regulator ${regulator.name}`, content };
}
