// Building elements. Users' text only ever becomes text nodes.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export const $ = (id) => document.getElementById(id);

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// The page's policy forbids style attributes, but not setting a style's properties.
export function styled(element, properties) {
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, value);
  return element;
}

// Moves as few children as it can, so that focus and the scroll position stay.
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

const shown = new WeakMap();

// Fills an element from a value, unless it shows an equal one already.
export function fill(element, value, make) {
  const text = JSON.stringify(value ?? null);
  if (shown.get(element) === text) return;
  shown.set(element, text);
  element.replaceChildren(...(value ? [make(value)].flat().filter(Boolean) : []));
}

// Messages quote names `like this`.
export const quoting = (text) => text.split(/`([^`]+)`/).map((part, n) => (n % 2 ? html("code", {}, part) : part));

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
