// Names come from users' files, so they only ever enter the page as text nodes.

function element(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function shape(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

function button(label, action) {
  const node = element("button", { type: "button" }, label);
  node.addEventListener("click", action);
  return node;
}

function paragraph(...parts) {
  return element("p", {}, parts);
}

function aside(...parts) {
  return element("p", { class: "aside" }, parts);
}

function warning(...parts) {
  return element("p", { class: "warning" }, parts);
}

function headline(...parts) {
  return element("div", { class: "finding" }, element("p", { class: "headline" }, parts));
}

function fileName(path) {
  return element("span", { class: "file" }, path);
}

function joined(parts) {
  return parts.map((part, at) => [at > 0 && ", ", part]);
}
