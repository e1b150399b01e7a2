// A table that sorts, filters and downloads.
//
// A column has a `title`, and a `value` of each row by which it is sorted, filtered and saved. It may
// have `show`, for what the cell displays; `isNumber`; `style`; and `isSavedOnly`.

const FIRST_ROWS = 10;
const ALL_AT_ONCE = 25; // a table of no more rows shows them all
const MORE_ROWS = 100;
const [BRIEF, PROSE] = [16, 32]; // letters: a brief cell never wraps, and prose gets room to on a phone

function dataTable({ title, columns: given, rows, about = "", note, groups, isWhole }) {
  if (!rows.length) return null;
  const columns = given.filter((column) => column && (groups || rows.some((row) => !isBlank(column.value(row)))));
  const visible = columns.filter((column) => !column.isSavedOnly);
  const state = { rows, limit: isWhole || rows.length <= ALL_AT_ONCE ? Infinity : FIRST_ROWS, words: [], sorted: null, sign: 1 };
  const [body, count] = [element("tbody", {}), element("span", { class: "aside", "aria-live": "polite" })];
  const change = (changes) => {
    Object.assign(state, changes);
    if (!changes.limit) state.rows = sortedRows(matchingRows(rows, columns, state.words), state.sorted, state.sign);
    draw();
  };
  const more = button("Show more", () => change({ limit: state.limit + MORE_ROWS }));
  const heads = visible.map((column) => {
    const sign = () => (state.sorted === column ? -state.sign : 1);
    return element("th", { scope: "col", class: styleOf(column) }, button(column.title, () => change({ sorted: column, sign: sign() })));
  });
  const draw = () => {
    const shown = state.rows.slice(0, state.limit);
    body.replaceChildren(...shown.map((row) => element("tr", {}, visible.map((column) => cellOf(column, row)))));
    heads.forEach((head, at) => (head.ariaSort = visible[at] !== state.sorted ? null : state.sign > 0 ? "ascending" : "descending"));
    for (const stop of region.querySelectorAll("a, button")) stop.tabIndex = -1;
    more.hidden = shown.length === state.rows.length;
    const whole = state.words.length ? `${counted(state.rows.length, "matching row")}, of ${fixed(rows.length, 0)}` : counted(rows.length, "row");
    count.textContent = !more.hidden ? `The first ${shown.length} of ${whole}.` : state.words.length ? `${whole}.` : "";
  };

  const filter = element("input", { type: "search", placeholder: "Filter", "aria-label": `Filter: ${title}` });
  filter.addEventListener("input", () => change({ words: filter.value.toLowerCase().split(/\s+/).filter(Boolean) }));
  const download = () => saveTable(`${about} ${title}`, columns.map((column) => column.savedTitle ?? column.title), rows.map((row) => columns.map((column) => column.value(row))));
  const table = element("table", {}, element("thead", {}, groups, element("tr", {}, heads)), body);
  const region = element("div", { class: "rows", tabindex: 0, role: "group", "aria-label": title }, table);
  region.addEventListener("keydown", moveByArrows);
  draw();
  return element(
    "div",
    { class: body.rows.length <= FIRST_ROWS ? "table short" : "table" },
    element("div", { class: "top" }, element("h3", {}, title), element("div", { class: "tools" }, rows.length > 3 && filter, button("Download CSV", download))),
    region,
    element("div", { class: "tools foot" }, count, more, element("span", { class: "aside keys" }, "The arrow keys move within the table.")),
    note && aside(note),
  );
}

// Gives a table that the page came with the same tools.
function enhanceTable(plain) {
  const { tHead, tBodies } = plain.querySelector("table");
  const columns = [...tHead.lastElementChild.cells].map((head, at) => ({
    title: head.textContent,
    savedTitle: [head.dataset.group, head.textContent].filter(Boolean).join(": "),
    style: head.className,
    value: ({ cells }) => {
      const { value } = cells[at].dataset;
      return value === undefined ? cells[at].textContent : value === "" ? null : Number(value);
    },
    show: ({ cells }) => [...cells[at].cloneNode(true).childNodes],
  }));
  const { file, whole } = plain.dataset;
  const title = plain.querySelector("h3").textContent;
  const table = dataTable({ title, columns, rows: [...tBodies[0].rows], groups: tHead.querySelector(".groups"), isWhole: whole });
  if (file) table.querySelector(".foot").append(element("span", { class: "aside file" }, file));
  if (plain.id) table.id = plain.id;
  plain.replaceWith(table);
}

function isBlank(value) {
  return value === null || value === undefined || value === "";
}

function styleOf(column) {
  return column.style ?? (column.isNumber ? "number" : "");
}

function cellOf(column, row) {
  const value = column.value(row);
  const content = isBlank(value) ? (styleOf(column).includes("number") ? "–" : "") : (column.show?.(row, value) ?? value);
  const length = value?.length > PROSE ? "prose" : value?.length <= BRIEF ? "brief" : "";
  return element("td", { class: `${styleOf(column)} ${length}` }, content);
}

function matchingRows(rows, columns, words) {
  if (!words.length) return rows;
  const worded = columns.filter((column) => !column.isNumber);
  return rows.filter((row) => {
    const text = worded.map((column) => column.value(row) ?? "").join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

// Blanks come last either way.
function sortedRows(rows, column, sign) {
  if (!column) return rows;
  const { compare } = new Intl.Collator("en", { numeric: true });
  const keyed = rows.map((row) => [column.value(row), row]);
  const order = (a, b) => (typeof a === "number" && typeof b === "number" ? a - b : compare(a, b));
  keyed.sort(([a], [b]) => (isBlank(a) || isBlank(b) ? isBlank(a) - isBlank(b) : sign * order(a, b)));
  return keyed.map(([, row]) => row);
}

// A table is one stop for Tab, however many links it has.
function moveByArrows(event) {
  const [region, step] = [event.currentTarget, { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key]];
  const isVertical = event.key === "ArrowDown" || event.key === "ArrowUp";
  if (!step || event.altKey || event.metaKey || (event.target === region && event.key !== "ArrowDown")) return;
  const stops = [...region.querySelectorAll("a, button")];
  const at = stops.indexOf(event.target);
  const ahead = step > 0 ? stops.slice(at + 1) : stops.slice(0, at).reverse();
  const next = isVertical ? ahead.find((stop) => stop.closest("tr") !== event.target.closest("tr"))?.closest("tr").querySelector("a, button") : ahead[0];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
