// The dialog that creates or edits an entry. An edit sends only what the user changed.

import * as api from './api.js';
import {fill, h} from './dom.js';
import {keyField} from './keyfield.js';
import {metadataFields} from './metadata.js';
import {difference, pairs} from './pairs.js';
import {checkKey, Invalid, readPath} from './rules.js';
import {button, field, modal, notice, oneAtATime, open, verbatim} from './widgets.js';

function theirChanges(base, latest) {
  const {set, remove} = difference(base.data, new Map(Object.entries(latest.data)));
  const names = [...set.map(([key]) => key), ...remove].sort().map((key) => `\`${key}\``);
  if (JSON.stringify(base.metadata) !== JSON.stringify(latest.metadata)) names.push('its metadata');
  return names.length > 0 ? `They changed ${new Intl.ListFormat('en').format(names)}. ` : '';
}

// edit opens the editor on base, which is an entry, or only a suggested path for a new one.
export function edit(base, onSaved) {
  const isNew = !base.version;
  // target is the version that a save expects to find, or null for none.
  let target = isNew ? null : base;

  const path = h('input.mono', {...verbatim, placeholder: 'shop/database', value: base.path});
  const keys = pairs('key', base.data ?? {}, keyField);
  const metadata = metadataFields(base.metadata);
  const problem = h('div', {role: 'alert'});
  const saver = h('button.primary', {}, isNew ? 'Create' : 'Save');
  if (isNew) keys.add('');

  const readKeys = () => keys.read((key, control) => Object.hasOwn(base.data ?? {}, key) || checkKey(key, control));

  function send() {
    const where = readPath(path);
    const data = readKeys();
    if (!target) {
      if (data.size === 0) throw new Invalid(keys.adder, 'Give the entry at least one key.');
      return api.create(where, {data: Object.fromEntries(data), metadata: metadata.onto(base.metadata) ?? base.metadata});
    }
    const {set, remove} = difference(base.data, data);
    return api.patch(where, target.version, {
      set: Object.fromEntries(set),
      remove: remove.filter((key) => Object.hasOwn(target.data, key)),
      metadata: metadata.onto(target.metadata),
    });
  }

  // catchUp learns what someone else did. Only a second save, which the user asks for, goes on top of it.
  async function catchUp() {
    try {
      target = await api.get(base.path);
      saver.textContent = 'Save on top';
      return notice('warn', 'Someone else changed this entry',
        `${theirChanges(base, target)}Nothing was saved. Saving on top applies your changes and keeps the rest of theirs.`);
    } catch (error) {
      if (error.status !== 404) return notice('bad', 'Someone else changed this entry, and it cannot be read', error.message);
      target = null;
      saver.textContent = 'Create again';
      return notice('warn', 'Someone else deleted this entry', 'Nothing was saved. You can create it again with the keys that you see here.');
    }
  }

  async function explain(error) {
    if (error.status === 401) return null;
    if (error.status === 412 && !isNew) return catchUp();
    if (error.status === 412) error = new Invalid(path, 'An entry with this path exists. Choose another path, or cancel and edit that entry.');
    if (error instanceof Invalid) {
      error.control.ariaInvalid = 'true';
      error.control.closest('details')?.setAttribute('open', '');
      error.control.focus();
    }
    return notice('bad', 'Could not save', error.message);
  }

  const save = oneAtATime(saver, async () => {
    fill(problem);
    for (const control of dialog.querySelectorAll('[aria-invalid]')) control.ariaInvalid = null;
    try {
      const result = await send();
      dialog.close();
      onSaved(result);
    } catch (error) {
      fill(problem, await explain(error));
    }
  });

  function unsaved() {
    try {
      const {set, remove} = difference(base.data ?? {}, readKeys());
      return set.length + remove.length > 0 || metadata.onto() !== undefined;
    } catch {
      return true; // Only something that the user typed can be invalid.
    }
  }

  const dialog = modal(isNew ? 'New entry' : ['Edit ', h('span.mono', {}, base.path)], save,
    h('div.fields', {},
      isNew && field('Path', path, 'An HSMSecret asks for the entry by this path.'),
      h('fieldset', {}, h('legend', {}, 'Keys'), keys.elements),
      metadata.elements),
    problem,
    h('div.buttons', {}, button('Cancel', () => dialog.close()), saver));
  dialog.classList.add('editor');
  dialog.onkeydown = (event) => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) save();
    if (event.key !== 'Escape' || !unsaved()) return;
    event.preventDefault();
    fill(problem, notice('warn', 'You have unsaved changes', 'Save them, or choose Cancel to discard them.'));
  };
  open(dialog);
  return {dialog, unsaved};
}
