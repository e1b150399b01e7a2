// Every sample's value, in a row for each condition.

const MOST_STRIPS = 24;

// `value` and `chance` are functions of a sample. The chance of being on sets the colour.
function strips({ title, conditions, value, chance = () => null, across }) {
  const level = new Map(conditions.map((condition) => [condition, mean(condition.samples.map(value))]));
  let rows = conditions.filter((condition) => level.get(condition) !== null);
  if (!rows.length) return null;
  const all = rows.length;
  if (all > MOST_STRIPS) {
    rows.sort((a, b) => level.get(b) - level.get(a));
    const between = rows.slice(MOST_STRIPS / 2, -MOST_STRIPS / 2);
    rows = [...rows.slice(0, MOST_STRIPS / 2), { between: between.length, samples: between.flatMap((one) => one.samples) }, ...rows.slice(-MOST_STRIPS / 2)];
  }
  const known = (row) => row.samples.filter((sample) => value(sample) !== null);
  const hasChances = rows.some((row) => row.samples.some((sample) => chance(sample) !== null));
  const caption = [
    "Each point is a sample, and leads to it; the line is its condition's mean.",
    all > MOST_STRIPS && ` The ${MOST_STRIPS / 2} highest and lowest of ${fixed(all, 0)} conditions have their own rows.`,
  ];
  return chart(title, caption, (width) => {
    const names = rows.map((row) => (row.between ? `${fixed(row.between, 0)} more` : conditionName(row)));
    const left = Math.min(width * 0.42, 14 + Math.max(...names.map(lengthOf)));
    const key = legendMarks(hasChances ? [["On", COLOURS.blue], ["Unsure", COLOURS.grey], ["Off", COLOURS.orange]] : [], width);
    const [top, step] = [key.height + 4, rows.length > 8 ? 19 : 30];
    const bottom = top + step * rows.length;
    const x = scale(rows.flatMap((row) => known(row).map(value)), left, width - 10);
    const marks = rows.map((row, at) => {
      const y = top + step * (at + 0.5);
      const dots = known(row).map((sample, place, { length }) => {
        const shift = length > 1 ? (place / (length - 1) - 0.5) * step * 0.4 : 0;
        const name = `${sample.name}: ${fixed(value(sample), 1)}`;
        return dot(x(value(sample)), y + shift, 4, stateColour(chance(sample), hasChances), name, addressOf.sample(sample));
      });
      const middle = !row.between && rule(x(level.get(row)), y - step * 0.4, x(level.get(row)), y + step * 0.4, COLOURS.ink);
      return [rule(left, y, width - 10, y), label(shortened(names[at], left - 6), left - 6, y + 4, "end"), middle, dots];
    });
    return { height: bottom + 40, marks: [key.marks, bottomAxis(x, top, bottom, across), marks] };
  });
}

function stateColour(chance, hasChances) {
  if (!hasChances) return COLOURS.blue;
  return chance === null || Math.abs(chance - 0.5) < 0.25 ? COLOURS.grey : chance > 0.5 ? COLOURS.blue : COLOURS.orange;
}
