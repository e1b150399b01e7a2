// Points have `x`, `y`, `colour`, `name` and `href`. Those with `isNamed` get a label, where there is room.

function scatter({ title, caption, points, across, up, radius, legend = [] }) {
  return chart(title, caption, (width) => {
    const key = legendMarks(legend, width);
    const [left, right, top, bottom] = [52, width - 8, key.height + 8, key.height + Math.min(340, width * 0.8)];
    const x = scale(points.map((point) => point.x), left, right);
    const y = scale(points.map((point) => point.y), bottom, top);
    const ring = { stroke: COLOURS.ink, "stroke-width": 2.5 };
    const dots = points.map((point) => dot(x(point.x), y(point.y), radius, point.colour, point.name, point.href, point.isRinged ? ring : {}));
    const labels = placedLabels(points.filter((point) => point.isNamed), x, y, radius + 3);
    return { height: bottom + 40, marks: [key.marks, bottomAxis(x, top, bottom, across), leftAxis(y, left, right, up), dots, labels] };
  });
}

function placedLabels(points, x, y, gap) {
  const taken = points.map((point) => ({ left: x(point.x) - gap + 3, right: x(point.x) + gap - 3, middle: y(point.y) }));
  return points.map((point) => {
    const [text, across, middle] = [point.label ?? point.name, x(point.x), y(point.y)];
    const length = lengthOf(text);
    const spots = [0, -13, 13].flatMap((shift) => [across + gap, across - gap - length].map((left) => ({ left, right: left + length, middle: middle + shift })));
    const isClear = (spot) => taken.every((other) => other.right <= spot.left || other.left >= spot.right || Math.abs(other.middle - spot.middle) >= 12);
    const spot = spots.find((one) => one.left >= x.from && one.right <= x.to + 8 && one.middle < y.from - 4 && isClear(one));
    if (!spot) return null;
    taken.push(spot);
    const [at, anchor] = spot.left > across ? [spot.left, "start"] : [spot.right, "end"];
    return label(text, at, spot.middle + 4, anchor, { "pointer-events": "none" });
  });
}

// Entries are pairs of a name and a colour.
function legendMarks(entries, width) {
  let [x, y] = [52, 10];
  const marks = entries.map(([name, fill]) => {
    const text = shortened(name, width - 80);
    const length = 26 + lengthOf(text);
    if (x > 52 && x + length > width) [x, y] = [52, y + 17];
    x += length;
    return [shape("circle", { cx: x - length + 5, cy: y, r: 5, fill }), label(text, x - length + 14, y + 4, "start")];
  });
  return { marks, height: entries.length ? y + 10 : 0 };
}
