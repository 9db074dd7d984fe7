// The selected entry, and the HSMSecrets that use it.

import {byId, fill, h, redraw} from './dom.js';
import {valueRow} from './value.js';
import {badge, button, empty, notice, prose} from './widgets.js';

const section = (title, ...content) => h('section', {}, h('h3', {}, title), content);

const heading = (path, ...buttons) => h('div.heading', {},
  h('h2.mono', {tabindex: -1, 'data-name': 'heading'}, path), h('div.actions', {}, buttons));

function facts({metadata = {}, time, version}) {
  const labels = Object.entries(metadata.labels ?? {}).map(([name, value]) => h('span.label', {}, `${name}=${value}`));
  const rows = [
    ['Changed', time && new Date(time).toLocaleString(undefined, {dateStyle: 'medium', timeStyle: 'short'})],
    ['Version', h('span.mono', {}, version)],
    ['Labels', labels.length > 0 && labels],
    ['Format', metadata.format], ['Data type', metadata.dataType], ['Source', metadata.source], ['Created', metadata.createdAt],
  ];
  return h('dl.facts', {}, rows.filter(([, value]) => value).map(([name, value]) => h('div', {}, h('dt', {}, name), h('dd', {}, value))));
}

function contents(entry, actions) {
  const keys = Object.keys(entry.data).sort();
  return [
    heading(entry.path, button('Edit', () => actions.edit(entry)), button('Delete', () => actions.remove(entry), 'risky')),
    entry.metadata?.description && h('p.description', {}, entry.metadata.description),
    facts(entry),
    entry.unconfirmed && notice('warn', 'A token that is away might hold a newer version'),
    entry.conflicts?.length > 0 && notice('warn', 'This entry was written in two places at once',
      'This is the side that is delivered. Compare the sides with `kubectl hsm conflicts`, and keep one with `kubectl hsm resolve`.'),
    section('Keys', keys.length > 0
      ? h('ul.boxed', {}, keys.map((key) => valueRow(key, entry.data[key])))
      : h('p.muted', {}, 'This entry has no keys.')),
  ];
}

function body({path, entry, error}, actions) {
  if (!path) return empty('Select an entry', 'Values stay hidden until you ask for them. Press `/` to search.');
  if (entry) return contents(entry, actions);
  if (!error) return [heading(path), h('p.muted', {}, 'Loading…')];
  if (error.status !== 404) return [heading(path), notice('bad', 'This entry cannot be read', error.message)];
  return [
    heading(path, button('Create it', () => actions.create(path), 'primary')),
    notice('warn', 'Nothing is stored at this path', 'It was deleted, or never written.'),
  ];
}

const user = (use) => h('li.use', {},
  h('div.spread', {},
    h('span.name', {}, h('span.muted', {}, `${use.namespace}/`), use.name),
    use.reason === 'InSync' ? badge('good', 'In sync') : badge(use.ready ? 'plain' : 'warn', use.reason || 'Pending')),
  use.reason !== 'InSync' && use.message && h('p.muted', {}, prose(use.message)));

export function draw(selection, uses, actions) {
  const {path, entry, error} = selection;
  byId('browser').classList.toggle('selected', Boolean(path));
  redraw(byId('entry'), [path, entry?.version, entry?.unconfirmed, entry?.conflicts?.length, error?.message], () => body(selection, actions));
  if (!path || !uses) return fill(byId('uses'));
  redraw(byId('uses'), uses, () => section('HSMSecrets', uses.length > 0
    ? h('ul.boxed', {}, uses.map(user))
    : h('p.muted', {}, prose('None that you may see uses this entry. An HSMSecret that names it in `spec.path` delivers it as a Secret.'))));
}

export function focus() {
  byId('entry').querySelector('h2')?.focus();
}
