// Downloads, which are made in the page.

function save(title, ending, content) {
  const name = `${study.name} ${title}`.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/-$/, "").slice(0, 120);
  const href = URL.createObjectURL(content);
  element("a", { href, download: `${name}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function saveTable(title, headers, rows) {
  const formula = new RegExp(study.formula, "s");
  const cell = (value) => {
    if (typeof value === "number") return `${Number(value.toPrecision(6))}`;
    const text = (value ?? "").replace(formula, "'");
    return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const lines = [headers, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`);
  // The first character tells Excel that the text is UTF-8.
  save(title, "csv", new Blob(["\ufeff", ...lines], { type: "text/csv" }));
}

const PNG_WIDTH = 2100; // 300 dots an inch across two columns of a journal

// `svg` gives the figure's text.
function figureTools(title, svg) {
  const savePng = async () => {
    const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg())}` });
    await image.decode();
    const canvas = element("canvas", { width: PNG_WIDTH, height: Math.round((PNG_WIDTH * image.naturalHeight) / image.naturalWidth) });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    canvas.toBlob((png) => save(title, "png", png));
  };
  const saveSvg = () => save(title, "svg", new Blob([svg()], { type: "image/svg+xml" }));
  return element("div", { class: "tools" }, button("Download SVG", saveSvg), button("Download PNG", savePng));
}

function addFigureTools(figure) {
  const bytes = () => Uint8Array.from(atob(figure.querySelector("img").src.split(",")[1]), (letter) => letter.charCodeAt(0));
  figure.append(figureTools(figure.dataset.name, () => new TextDecoder().decode(bytes())));
}
