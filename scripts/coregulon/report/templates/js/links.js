// The address of each view. report/parts.py writes the same ones.

function address(keys) {
  return `#${new URLSearchParams(keys)}`;
}

const addressOf = {
  gene: (gene) => address({ gene: gene.id }),
  set: (set) => address({ set: set.id, type: set.type.kind }),
  regulator: (regulator) => address({ regulator: regulator.name }),
  sample: (sample) => address({ sample: sample.name, series: sample.condition.series }),
  condition: (condition) => address({ condition: condition.name, series: condition.series }),
  comparison: ({ to, from }) => address({ compare: to.name, against: from.name, series: to.series, ...(from.series !== to.series && { of: from.series }) }),
};

function link(label, href) {
  return element("a", { href }, label);
}

function linkTo(kind, item) {
  return link(item.label ?? item.name, addressOf[kind](item));
}

// The rest of a long list lies at `rest`.
function linkList(kind, items, rest, most = 6) {
  const links = items.slice(0, most).map((item) => linkTo(kind, item));
  return [joined(links), items.length > most && [" and ", link(`${fixed(items.length - most, 0)} more`, rest)]];
}

function conditionName(condition) {
  return study.hasSeveralSeries ? `${condition.name} (${condition.series})` : condition.name;
}

function comparisonName({ to, from }) {
  return `${to.series === from.series ? to.name : conditionName(to)} against ${conditionName(from)}`;
}
