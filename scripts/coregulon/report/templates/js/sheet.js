// What the sample sheet's further columns say of a condition.

const DESCRIBING_COLUMNS = 4;
const SHORT_CELL = 40;

// The cell that all the condition's samples share, or null.
function sharedCell(condition, column) {
  const cells = new Set(condition.samples.map((sample) => condition.source.sheet[column]?.[sample.at] ?? null));
  return cells.size === 1 ? [...cells][0] : null;
}

// The short cells that set a condition apart from the others of its series.
function describe(condition) {
  const { source, series } = condition;
  source.telling ??= new Map();
  if (!source.telling.has(series)) source.telling.set(series, tellingColumns(source, series));
  const cells = source.telling.get(series).map((column) => [column, sharedCell(condition, column)]);
  const told = cells.filter(([, cell]) => cell && cell !== condition.name);
  return told.slice(0, DESCRIBING_COLUMNS).map((pair) => pair.join(": ")).join("; ");
}

function tellingColumns(source, series) {
  const rivals = source.conditions.filter((condition) => condition.series === series);
  source.descriptive ??= Object.keys(source.sheet).filter((column) => isDescriptive(source, column));
  return source.descriptive.filter((column) => {
    const cells = rivals.map((condition) => sharedCell(condition, column));
    return cells.every((cell) => !cell || cell.length <= SHORT_CELL) && (rivals.length === 1 || new Set(cells).size > 1);
  });
}

// Not a column that differs between replicates, counts them, numbers the conditions, or styles a plot.
function isDescriptive(source, column) {
  const cells = source.conditions.map((condition) => sharedCell(condition, column));
  const isMixed = (condition, at) => cells[at] === null && condition.samples.some((sample) => source.sheet[column][sample.at]);
  const isSize = (condition, at) => Number(cells[at]) === condition.samples.length;
  const share = (test) => source.conditions.filter(test).length / cells.length;
  const isSerial = cells.length > 10 && new Set(cells).size === cells.length && cells.every((cell) => /^\d+$/.test(cell) && cell <= 2 * cells.length);
  const isStyle = cells.some((cell) => /^#[0-9a-f]{6}$|\\n/i.test(cell));
  return share(isMixed) < 0.25 && share(isSize) < 0.75 && !isSerial && !isStyle;
}

// The sheet's columns as rows, for the conditions side by side.
function sheetTable(title, conditions, keep = () => true) {
  const rows = Object.keys(conditions[0].source.sheet).filter((column) => {
    const cells = conditions.map((condition) => sharedCell(condition, column));
    return cells.some(Boolean) && keep(cells, column);
  });
  const sides = conditions.map((condition) => textColumn(condition.name, (column) => sharedCell(condition, column)));
  return dataTable({ title, about: conditions.map(({ name }) => name).join(" "), columns: [textColumn("Column of the sheet", (column) => column), ...sides], rows });
}
