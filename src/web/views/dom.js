// A view is a function that describes elements. patch() changes the real ones only where they
// differ, so that focus, scrolling and a tap in progress survive. Text only ever becomes text nodes.

/**
 * Besides attributes: `on…` handlers, `vars` for custom properties, `value` for an entry, `key` to
 * tell siblings apart, and `mount`, which fills a new element whose children are then left alone.
 * @typedef {Record<string, any>} Props
 */
/** @typedef {{tag: string, props: Props, children: (Description | string)[]}} Description */
/** @typedef {Description | string | number | false | null | undefined} Child */

/** @type {WeakMap<Node, Description>} */
const described = new WeakMap();

/** @param {(Child | Child[])[]} children */
function flatten(children) {
  return children.flat().flatMap((child) => {
    if (typeof child === "number") return String(child);
    return child || [];
  });
}

/**
 * @param {string} tag with classes, as in "button.pill.go"
 * @param {Props} [props]
 * @param {...(Child | Child[])} children
 * @returns {Description}
 */
export function h(tag, props = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const states = Object.keys(props.class ?? {}).filter((state) => props.class[state]);
  const className = [...classes, ...states].join(" ") || undefined;
  // The class is part of the key, so that one kind of thing never turns into another.
  const key = `${tag}/${props.key ?? ""}`;
  return { tag: name, props: { ...props, class: className, key }, children: flatten(children) };
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {any} value
 */
function setProp(element, name, value) {
  if (name === "vars") {
    for (const [key, text] of Object.entries(value ?? {})) {
      element.style.setProperty(`--${key}`, text);
    }
  } else if (name.startsWith("on") || name === "value") {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? null);
  } else if (value === undefined || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else if (name !== "key" && name !== "mount") {
    element.setAttribute(name, String(value));
  }
}

/**
 * @param {HTMLElement} element
 * @param {Description} description
 */
function update(element, description) {
  const before = described.get(element)?.props ?? {};
  const { props } = description;
  for (const name of Object.keys({ ...before, ...props })) {
    if (props[name] !== before[name] || name === "value") setProp(element, name, props[name]);
  }
  described.set(element, description);
  if (!props.mount) patch(element, description.children);
}

/** @param {Description | string} child */
function create(child) {
  if (typeof child === "string") return document.createTextNode(child);
  const element = document.createElement(child.tag);
  update(element, child);
  child.props.mount?.(element);
  return element;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = described.get(node)?.props.key ?? "";
    spare.set(key, [...(spare.get(key) ?? []), node]);
  }
  const nodes = flatten(children).map((child) => {
    const node = spare.get(typeof child === "string" ? "" : child.props.key)?.shift();
    if (!node) return create(child);
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    return node;
  });
  for (const node of [...spare.values()].flat()) node.remove();

  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}
