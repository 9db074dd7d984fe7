// Elements are built from text nodes and attributes, so nothing from the API is ever parsed as markup.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter(Boolean);

// h('button.primary', {onclick}, 'Save') makes an element. Falsy children are left out.
export function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split('.');
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element[key] = value;
    else if (value !== undefined) element.setAttribute(key, value);
  }
  element.append(...present(children));
  return element;
}

const drawn = new WeakMap();

export function fill(element, ...children) {
  drawn.delete(element);
  element.replaceChildren(...present(children));
}

// redraw leaves element alone unless facts have changed, so that a refresh disturbs neither a selection nor a screen
// reader. The focus returns to the control with the same data-name.
export function redraw(element, facts, build) {
  const text = JSON.stringify(facts);
  if (drawn.get(element) === text) return;
  const focused = element.contains(document.activeElement) && document.activeElement.dataset.name;
  fill(element, build());
  drawn.set(element, text);
  if (focused) element.querySelector(`[data-name="${CSS.escape(focused)}"]`)?.focus({preventScroll: true});
}

let lastId = 0;
export const newId = () => `id${++lastId}`;
