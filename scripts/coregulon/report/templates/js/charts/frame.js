// Charts are drawn at the width that they have, so that their text is the same size on any screen.

const COLOURS = { blue: "#0072b2", orange: "#e69f00", green: "#009e73", red: "#d55e00", purple: "#cc79a7", sky: "#56b4e9", grey: "#9aa5b1", ink: "#1c2530", line: "#e3e7eb" };
const WIDEST_CHART = 720;
const FONT = "Helvetica, Arial, sans-serif";
const RULER = Object.assign(document.createElement("canvas").getContext("2d"), { font: `12px ${FONT}` });

// `draw` takes the width, and gives the height and the marks.
function chart(title, caption, draw) {
  const picture = element("div", { class: "picture" });
  let drawn;
  const fit = (room) => {
    const width = Math.min(WIDEST_CHART, room);
    if (!room || width === drawn) return;
    const { height, marks } = draw((drawn = width));
    const look = { "font-family": FONT, "font-size": 12, fill: COLOURS.ink };
    const paper = shape("rect", { width, height, fill: "#fff" });
    picture.replaceChildren(shape("svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title, ...look }, paper, marks));
  };
  fit(document.querySelector("nav").clientWidth - 32);
  new ResizeObserver(() => requestAnimationFrame(() => fit(picture.clientWidth))).observe(picture);
  const svg = () => new XMLSerializer().serializeToString(picture.firstChild);
  return element("figure", {}, picture, element("figcaption", {}, element("b", {}, `${title}. `), caption), figureTools(title, svg));
}

// A function from values to pixels, with round `ticks`.
function scale(values, from, to) {
  let [low, high] = extent(values);
  const margin = (high - low) * 0.05 || 1;
  [low, high] = [low - margin, high + margin];
  const rough = (high - low) / Math.max(3, Math.abs(to - from) / 70);
  const step = [1, 2, 5, 10].map((factor) => factor * 10 ** Math.floor(Math.log10(rough))).find((one) => one >= rough);
  const place = (value) => Math.round(10 * (from + ((value - low) / (high - low)) * (to - from))) / 10;
  const first = Math.ceil(low / step);
  place.ticks = Array.from({ length: Math.floor(high / step) - first + 1 }, (_, at) => (first + at) * step);
  place.write = (tick) => fixed(tick, Math.max(0, -Math.floor(Math.log10(step))));
  return Object.assign(place, { from, to });
}

function label(text, x, y, anchor = "middle", more = {}) {
  return shape("text", { x, y, "text-anchor": anchor, ...more }, text);
}

function rule(x1, y1, x2, y2, stroke = COLOURS.line) {
  return shape("line", { x1, y1, x2, y2, stroke });
}

function bottomAxis(x, top, bottom, title) {
  const ticks = x.ticks.map((tick) => [rule(x(tick), top, x(tick), bottom), label(x.write(tick), x(tick), bottom + 15)]);
  return [ticks, label(title, (x.from + x.to) / 2, bottom + 33)];
}

function leftAxis(y, left, right, title) {
  const ticks = y.ticks.map((tick) => [rule(left, y(tick), right, y(tick)), label(y.write(tick), left - 5, y(tick) + 4, "end")]);
  return [ticks, label(title, 0, 0, "middle", { transform: `translate(12 ${(y.from + y.to) / 2}) rotate(-90)` })];
}

// A point that names itself under the pointer, and leads to its own view.
function dot(x, y, radius, fill, name, href, more = {}) {
  return shape("a", { href, tabindex: -1 }, shape("title", {}, name), shape("circle", { cx: x, cy: y, r: radius, fill, "fill-opacity": 0.8, ...more }));
}

function lengthOf(text) {
  return RULER.measureText(text).width;
}

function shortened(text, pixels) {
  let kept = text.length;
  const cut = () => (kept < text.length ? `${text.slice(0, kept)}…` : text);
  while (kept > 1 && lengthOf(cut()) > pixels) kept--;
  return cut();
}
