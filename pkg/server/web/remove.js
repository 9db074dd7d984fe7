// The dialog that confirms a deletion.

import * as api from './api.js';
import {fill, h} from './dom.js';
import {button, modal, notice, oneAtATime, open, plural} from './widgets.js';

export function confirmRemoval(entry, uses, allUses, onRemoved) {
  const problem = h('div', {role: 'alert'});
  const remover = h('button.danger', {}, 'Delete entry');

  const remove = oneAtATime(remover, async () => {
    fill(problem);
    try {
      await api.remove(entry.path, entry.version);
      dialog.close();
      onRemoved();
    } catch (error) {
      fill(problem, error.status === 412
        ? notice('warn', 'Someone else changed this entry', 'You have not deleted it. Cancel, and look at it again.')
        : notice('bad', 'Could not delete', error.message));
    }
  });

  // Cancel comes first, so that it has the focus.
  const dialog = modal(['Delete ', h('span.mono', {}, entry.path), '?'], remove,
    h('p', {}, `This removes its ${plural(Object.keys(entry.data).length, 'key')} from every token. If history is on and has room, the values stay there until you run kubectl hsm delete --purge.`),
    !allUses && h('p.muted', {}, 'HSMSecrets that you may not see can be using it.'),
    uses.length > 0 && notice('warn', `In use by ${plural(uses.length, 'HSMSecret')}`,
      'A Secret keeps its last values, unless its HSMSecret has `deletionPolicy: Delete`.'),
    problem,
    h('div.buttons', {}, button('Cancel', () => dialog.close()), remover));
  open(dialog);
  return dialog;
}
