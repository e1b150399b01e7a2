// The parts of the main page that come from the embedded data.

const NAMED_SAMPLES = 36;

function sampleMaps() {
  const palette = [COLOURS.blue, COLOURS.orange, COLOURS.green, COLOURS.red, COLOURS.purple, COLOURS.sky, "#6a3d9a", "#8c6d31", "#bcbd22", "#17454f", "#f4a3a3", COLOURS.grey];
  return study.sources.filter(({ samples }) => samples.length > 2).map(({ name, samples, conditions }) => {
    const hasSeries = new Set(samples.map((sample) => sample.condition.series)).size > 1;
    const groupOf = (condition) => (hasSeries ? condition.series : condition.name);
    const colours = new Map([...new Set(conditions.map(groupOf))].map((group, at) => [group, palette[at % palette.length]]));
    const points = samples.map((sample) => ({
      x: sample.pc1,
      y: sample.pc2,
      colour: colours.get(groupOf(sample.condition)),
      label: sample.name,
      name: `${sample.name}: ${conditionName(sample.condition)}`,
      href: addressOf.sample(sample),
      isRinged: sample.doubt,
      isNamed: sample.doubt || samples.length <= NAMED_SAMPLES,
    }));
    const axis = (number) => `Principal component ${number} (${fixed(100 * samples[0][`pc${number}_share`], 0)}%)`;
    return scatter({
      title: `How alike the samples${study.sources.length > 1 ? ` of ${name}` : ""} are`,
      caption: [
        `Replicates should lie close together. Colours mark ${hasSeries ? "series" : "conditions"}${colours.size > palette.length ? ", and repeat" : ""}. `,
        samples.some((sample) => sample.doubt) && "A ring marks a doubtful sample. ",
        "Each point leads to its sample.",
      ],
      points: points.sort((a, b) => Boolean(b.isRinged) - Boolean(a.isRinged)),
      across: axis(1),
      up: axis(2),
      radius: samples.length > NAMED_SAMPLES ? 4 : 6,
      legend: colours.size <= palette.length ? [...colours] : [],
    });
  });
}

function onlyContrast() {
  return contrastEvidence(study.contrasts[0]);
}

function regulatorList() {
  if (study.contrasts.length === 1) return rankedRegulators(study.contrasts[0]);
  const rows = study.regulators.toSorted((a, b) => b.genes.length - a.genes.length);
  const targets = (key) => (regulator) => regulator.genes.map((gene) => gene[key]).join(" ");
  const columns = [
    linkColumn("Regulator", "regulator"),
    textColumn("Kind", (regulator) => regulator.kind),
    numberColumn("Targets", (regulator) => regulator.genes.length),
    { title: "Genes", value: targets("label"), show: (regulator) => linkList("gene", regulator.genes, addressOf.regulator(regulator)) },
    savedOnly(textColumn("Locus tags", targets("id"))),
  ];
  return dataTable({ title: "Regulators", columns, rows });
}

function activityLists() {
  const wavering = ({ active_share: share, class: kind }) => (kind === "switching") + share * (1 - share);
  const genes = study.genes.filter((gene) => gene.class).sort((a, b) => wavering(b) - wavering(a));
  const operons = study.sets.filter((set) => set.class).sort((a, b) => (b.class === "switching") - (a.class === "switching") || b.genes.length - a.genes.length);
  const state = textColumn("State", (set) => CLASS_NAMES[set.class]);
  return [
    dataTable({ title: "Genes, on and off", columns: geneColumns((gene) => gene, ...activityColumns()), rows: genes }),
    dataTable({
      title: "Operons, on and off",
      columns: [linkColumn("Operon", "set"), state, numberColumn("Support", (set) => set.support, (value) => fixed(value, 2)), ...memberColumns()],
      rows: operons,
      note: "The support is the probability that the operon's genes move together in this study.",
    }),
  ];
}

function lookUp() {
  const [to, from] = study.contrasts.length ? [study.contrasts[0].to, study.contrasts[0].from] : [study.conditions[1], study.conditions[0]];
  return [
    paragraph("The search box at the top finds genes by name, locus tag or product. Every view has its own address, which you can bookmark, or send along with this file."),
    study.sources.map(heldInPart),
    to && comparisonForm({ to, from }),
    dataTable({ title: "Conditions", columns: conditionColumns(), rows: study.conditions }),
    !study.hasActivity && dataTable({ title: "Genes", columns: geneColumns((gene) => gene), rows: study.genes }),
  ];
}

function heldInPart({ name, samples, heldSamples }) {
  if (heldSamples === samples.length) return null;
  const held = `To stay small enough to send, this page holds the values of ${fixed(heldSamples, 0)} of the ${fixed(samples.length, 0)} samples of ${name}. All are in `;
  return warning(held, fileName(`expression/${name}.tsv.gz`), ", in the results folder.");
}
