// Turns the trees that Python's views make into DOM. A tree is a string, or [tag, attributes, ...children].

const SVG = "http://www.w3.org/2000/svg";

// Trees also come back from storage, which other sites on the origin can write to.
const UNSAFE_TAG = /^(script|style|link|meta|base|i?frame|object|embed|foreignObject|animate|set)$/i;
const URL_ATTRIBUTE = /^(href|xlink:href|src|action|formaction)$/i;

export function draw(parent, tree) {
  parent.replaceChildren(toNode(tree, parent.namespaceURI === SVG));
}

/** Makes changes that `diff` in markup/tree.py has listed: [path, attribute, value] or [path, tree]. */
export function patch(parent, changes) {
  for (const [path, first, value] of changes) {
    const node = path.reduce((owner, index) => owner.childNodes[index], parent.firstChild);
    if (value === undefined) node.replaceWith(toNode(first, false));
    else if (value === null) node.removeAttribute(first);
    else setAttribute(node, first, value);
  }
}

function toNode(tree, insideSvg) {
  if (typeof tree === "string") return document.createTextNode(tree);

  const [tag, attributes] = tree;
  if (UNSAFE_TAG.test(tag)) throw new TypeError(`A view may not hold <${tag}>`);
  const isSvg = insideSvg || tag === "svg";
  const element = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  for (const name in attributes) setAttribute(element, name, attributes[name]);
  for (let index = 2; index < tree.length; index++) element.appendChild(toNode(tree[index], isSvg));
  return element;
}

export function setAttribute(element, name, value) {
  if (name === "style") {
    element.style.cssText = value; // The content security policy forbids the attribute, but not this.
  } else if (/^on/i.test(name) || (URL_ATTRIBUTE.test(name) && isScriptUrl(value))) {
    throw new TypeError(`A view may not hold ${name}="${value}"`);
  } else {
    element.setAttribute(name, value);
  }
}

function isScriptUrl(url) {
  return url[0] !== "#" && new URL(url, location).protocol === "javascript:";
}
