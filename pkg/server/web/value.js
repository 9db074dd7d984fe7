// One key of the selected entry. Its value enters the page only while it is shown.

import {formatSize, sizeOf, toBytes, toText} from './bytes.js';
import {fill, h} from './dom.js';
import {iconButton, setIcon, toast} from './widgets.js';

async function copy(key, text, binary) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`Copied ${key}${binary ? ' as base64' : ''}.`);
  } catch {
    toast('The browser did not allow copying. Show the value, or download it.');
  }
}

function download(key, value) {
  const href = URL.createObjectURL(new Blob([toBytes(value)], {type: 'application/octet-stream'}));
  h('a', {href, download: key}).click();
  URL.revokeObjectURL(href);
}

export function valueRow(key, value) {
  const text = toText(value);
  const binary = text === null;
  const place = h('div.value', {});
  const toggle = iconButton('show', '', () => show(!place.querySelector('pre')));

  function show(shown) {
    setIcon(toggle, shown ? 'hide' : 'show', `${shown ? 'Hide' : 'Show'} ${key}`);
    fill(place,
      shown ? h('pre', {translate: 'no'}, text ?? value) : h('span.mask', {role: 'img', 'aria-label': 'Hidden'}, '••••••••••••'),
      binary && h('small', {}, `Binary, ${formatSize(sizeOf(value))}${shown ? ', shown as base64' : ''}`),
      shown && value === '' && h('small', {}, 'Empty'));
  }

  show(false);
  return h('li.key', {}, h('span.mono.name', {}, key), place, h('div.actions', {},
    toggle,
    iconButton('copy', `Copy ${key}`, () => copy(key, text ?? value, binary)),
    iconButton('download', `Download ${key}`, () => download(key, value))));
}
