// Unpacks what report/embedded/ packed, and ties its parts together.

async function loadStudy(packed) {
  const text = atob(packed);
  const zipped = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) zipped[at] = text.charCodeAt(at);
  const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const headerEnd = bytes.indexOf(10);
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, headerEnd)));

  const genes = recordsOf(header.genes).map((gene, at) => ({ ...gene, at, label: gene.name ?? gene.id }));
  const sets = header.types.flatMap((type) =>
    type.ids.map((id, at) => ({
      id,
      type,
      label: type.names?.[at] ?? id,
      genes: type.genes[at].map((gene) => genes[gene]),
      support: type.confidence?.[at],
      class: type.class?.[at],
    })),
  );
  const regulators = header.regulators.map((one, at) => ({ ...one, at, label: one.name, genes: one.genes.map((gene) => genes[gene]) }));
  const sources = header.sources.map((source) => unpackSource(source, bytes.subarray(headerEnd + 1)));
  const conditions = sources.flatMap((source) => source.conditions);
  const named = new Map(conditions.map((one) => [`${one.series}\t${one.name}`, one]));
  const side = (series, name) => named.get(`${series}\t${name}`);
  const contrasts = header.contrasts.map((one) => ({ ...one, to: side(one.series, one.phenotype), from: side(one.series, one.reference) }));
  const items = { genes, sets, regulators };
  return {
    ...header,
    ...items,
    sources,
    conditions,
    contrasts,
    samples: sources.flatMap((source) => source.samples),
    hasSeveralSeries: new Set(conditions.map((one) => one.series)).size > 1,
    hasActivity: sources.some((source) => source.states),
    changes: (kind, wanted) => changeRows(header.changes[kind], contrasts, items[kind], wanted),
  };
}

function unpackSource(packed, bytes) {
  const source = { name: packed.name, sheet: packed.sheet, heldSamples: packed.held.length };
  const places = new Map(packed.held.map((column, place) => [column, place]));
  source.samples = recordsOf(packed.quality).map((quality, at) => ({ ...quality, at, source, name: packed.samples[at], place: places.get(at) }));
  source.conditions = packed.conditions.map(({ series, name, columns }) => {
    const condition = { series, name, source, samples: columns.map((column) => source.samples[column]) };
    for (const sample of condition.samples) sample.condition = condition;
    return condition;
  });
  for (const key of ["values", "states", "scores"]) source[key] = packed[key] && matrixReader(packed[key], bytes, packed.held.length);
  return source;
}

// A function from a gene or regulator and a sample to the value, or to null where there is none.
function matrixReader({ rows, start, width, low, high }, bytes, samples) {
  const rowOf = new Map(rows.map((item, row) => [item, row]));
  const steps = 256 ** width - 2;
  return (item, sample) => {
    const row = rowOf.get(item.at);
    if (row === undefined || sample.place === undefined) return null;
    const at = start + (row * samples + sample.place) * width;
    const count = width === 1 ? bytes[at] : bytes[at] + 256 * bytes[at + 1];
    return count > steps ? null : low[row] + (count * (high[row] - low[row])) / steps;
  };
}

// The rows of one contrast, or of one gene, set or regulator.
function changeRows(table, contrasts, items, wanted) {
  const rows = [];
  table?.item.forEach((place, at) => {
    const [contrast, item] = [contrasts[table.contrast[at]], items[place]];
    if (contrast !== wanted && item !== wanted) return;
    const row = { contrast, item, isClear: Boolean(table.is_clear[at]) };
    for (const name in table.numbers) row[name] = table.numbers[name][at] === null ? null : table.numbers[name][at] / 1000;
    for (const name in table.logs) row[name] = table.logs[name][at] === null ? null : 10 ** (table.logs[name][at] / 1000);
    for (const name in table.words) row[name] = table.words[name][at];
    rows.push(row);
  });
  return rows;
}

function recordsOf(columns) {
  const names = Object.keys(columns);
  return columns[names[0]].map((_, at) => Object.fromEntries(names.map((name) => [name, columns[name][at]])));
}

// Of the known values; null if there are none.
function mean(values) {
  const known = values.filter((value) => value !== null);
  return known.length ? known.reduce((sum, value) => sum + value, 0) / known.length : null;
}

// `matrix` is "values", "states" or "scores".
function meanIn(condition, matrix, item) {
  const read = condition.source[matrix];
  return read ? mean(condition.samples.map((sample) => read(item, sample))) : null;
}

function difference(after, before) {
  return after === null || before === null ? null : after - before;
}

function extent(values) {
  return values.reduce(([low, high], value) => [Math.min(low, value), Math.max(high, value)], [Infinity, -Infinity]);
}
