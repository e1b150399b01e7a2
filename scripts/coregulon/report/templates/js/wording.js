// How numbers read.

function fixed(value, decimals) {
  const text = Math.abs(value).toFixed(decimals).replace(/(?<!\..*)\B(?=(\d{3})+(?!\d))/g, ",");
  return value < 0 && /[1-9]/.test(text) ? `−${text}` : text;
}

function signed(value) {
  const text = fixed(value, 1);
  return value >= 0.05 ? `+${text}` : text;
}

function pValue(value) {
  return value < 0.001 ? value.toExponential(1).replace("-", "−") : value.toPrecision(2);
}

function counted(count, noun) {
  return `${fixed(count, 0)} ${noun}${count === 1 ? "" : "s"}`;
}

const CLASS_NAMES = { always_on: "always on", always_off: "always off", switching: "switches", uncertain: "uncertain" };
