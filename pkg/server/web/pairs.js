// A list of name and value rows that the user can add to and take from.

import {h} from './dom.js';
import {Invalid} from './rules.js';
import {button} from './widgets.js';

// makeRow(name, value, onRemove) returns {element, control, name(), value(), blank()}.
export function pairs(noun, initial, makeRow) {
  const rows = new Set();
  const list = h('ul.pairs', {});
  const adder = button(`Add ${noun}`, () => add('').control.focus());

  function add(name, value) {
    const row = makeRow(name, value, () => {
      rows.delete(row);
      row.element.remove();
      adder.focus();
    });
    rows.add(row);
    list.append(row.element);
    return row;
  }

  // read returns a Map, since "__proto__" is a valid name.
  function read(check) {
    const all = new Map();
    for (const row of rows) {
      if (row.blank()) continue;
      check(row.name(), row.control);
      if (all.has(row.name())) throw new Invalid(row.control, `The ${noun} ${row.name()} is given twice.`);
      all.set(row.name(), row.value());
    }
    return all;
  }

  for (const name of Object.keys(initial).sort()) add(name, initial[name]);
  return {elements: [list, adder], adder, add, read};
}

// difference says what turns the object before into the Map after.
export function difference(before, after) {
  return {
    set: [...after].filter(([name, value]) => !Object.hasOwn(before, name) || before[name] !== value),
    remove: Object.keys(before).filter((name) => !after.has(name)),
  };
}
