// The searchable list of entries. It is one tab stop, and the arrow keys move within it.

import {byId, fill, h, redraw} from './dom.js';
import {badge, button, empty, notice, plural} from './widgets.js';

// Only this many rows are added to the page at a time, however many entries there are.
const batch = 100;

const filters = {
  all: () => true,
  troubled: (row) => row.missing || row.conflicts > 0 || row.uses.some((use) => !use.ready),
  unused: (row) => row.uses.length === 0,
};

const [list, search, filter] = ['list', 'search', 'filter'].map(byId);
let view = {rows: []};
let limit = batch;
let actions;

// join makes a row of each entry, and of each path that an HSMSecret asks for and that is known to hold nothing.
export function join(listing, uses) {
  const rows = new Map(listing.items.map((item) => [item.path, {...item, uses: []}]));
  for (const use of uses) {
    if (!rows.has(use.path) && !listing.unconfirmed) rows.set(use.path, {path: use.path, missing: true, uses: []});
    rows.get(use.path)?.uses.push(use);
  }
  return [...rows.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}

function state(row) {
  const waiting = row.uses.filter((use) => !use.ready).length;
  if (row.missing) return badge('bad', 'No entry');
  if (row.conflicts > 0) return badge('warn', 'Conflict');
  if (waiting > 0) return badge('warn', `${waiting} not ready`);
  if (row.uses.length === 0) return null;
  const other = row.uses.find((use) => use.reason !== 'InSync');
  return other ? badge('plain', other.reason) : badge('good', 'In sync');
}

const useName = (use) => `${use.namespace}/${use.name}`;

function item(row, tabStop) {
  const cut = row.path.lastIndexOf('/') + 1;
  const users = row.uses.slice(0, 2).map(useName).join(', ') + (row.uses.length > 2 ? ` and ${row.uses.length - 2} more` : '');
  return h('li', {}, h('button.row', {
    'data-name': row.path, 'aria-current': row.path === view.selected, tabindex: tabStop ? 0 : -1, onclick: () => actions.select(row.path),
  },
  h('span.name', {},
    h('span.path', {}, h('span.muted', {}, row.path.slice(0, cut)), row.path.slice(cut)),
    users && h('small', {}, `${row.missing ? 'Wanted' : 'Used'} by ${users}`)),
  state(row)));
}

function matches() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  return view.rows.filter(filters[filter.value]).filter((row) => {
    const text = [row.path, ...row.uses.map(useName)].join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

const buttons = () => [...list.querySelectorAll('.row')];

function more() {
  limit += batch;
  draw(view);
  buttons()[limit - batch].focus();
}

export function clearSearch() {
  search.value = '';
  filter.value = 'all';
  narrow();
}

function narrow() {
  limit = batch;
  list.scrollTop = 0;
  draw(view);
}

function nothing() {
  if (view.loading) return h('p.empty', {}, 'Loading…');
  if (view.error) return notice('bad', 'The entries cannot be listed', view.error);
  if (view.rows.length === 0) {
    return empty('No entries yet', 'An entry is a set of keys and values under a path. Create one here, or bring many with `kubectl hsm import`.',
      button('Create the first entry', actions.create));
  }
  return empty('Nothing matches', 'The search looks at paths and at the names of HSMSecrets, never at values.', button('Show all entries', () => {
    clearSearch();
    search.focus();
  }));
}

export function draw(next) {
  view = next;
  const found = matches();
  const shown = found.slice(0, limit);
  const stored = (rows) => rows.filter((row) => !row.missing).length.toLocaleString('en');
  const count = found.length < view.rows.length ? `${stored(found)} of ${stored(view.rows)}` : stored(found);
  if (view.rows.length === 0) fill(byId('count'));
  else redraw(byId('count'), count, () => count);
  redraw(list, [shown, found.length, view.rows.length, view.selected, view.loading, view.error], () => {
    if (shown.length === 0) return nothing();
    const tabStop = shown.find((row) => row.path === view.selected) ?? shown[0];
    return [
      h('ul', {}, shown.map((row) => item(row, row === tabStop))),
      found.length > limit && h('p.more', {}, button('Show more', more), h('span.muted', {}, `${plural(found.length - limit, 'row')} left`)),
    ];
  });
}

// focus goes to the row of path, or else to the search box.
export function focus(path) {
  (buttons().find((row) => row.dataset.name === path) ?? search).focus();
}

function move(event) {
  const all = buttons();
  const at = all.indexOf(event.target);
  const to = {ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: all.length - 1}[event.key];
  if (at < 0 || to === undefined) return;
  event.preventDefault();
  (to < 0 ? search : all[to])?.focus();
}

export function start(handlers) {
  actions = handlers;
  search.oninput = filter.onchange = narrow;
  search.onkeydown = (event) => {
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    event.preventDefault();
    const [first] = buttons();
    first?.focus();
    if (event.key === 'Enter') first?.click();
  };
  list.onkeydown = move;
  list.addEventListener('focusin', ({target}) => {
    if (target.matches('.row')) for (const row of buttons()) row.tabIndex = row === target ? 0 : -1;
  });
  addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.ctrlKey || event.metaKey || event.target.closest('input, textarea, select, dialog')) return;
    event.preventDefault();
    search.focus();
    search.select();
  });
}
