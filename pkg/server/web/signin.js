// The sign-in form, and the link that fills it in.

import {byId, fill} from './dom.js';
import {notice, oneAtATime} from './widgets.js';

const form = byId('sign-in');

export function show(problem) {
  byId('gate').hidden = false;
  fill(byId('sign-in-problem'), problem);
  byId('token').focus();
}

// start calls enter for each try. It throws if the try fails.
export function start(enter) {
  let device = '';

  const submit = oneAtATime(form.querySelector('button'), async () => {
    // A terminal wraps a long token, and some tools print it as a header.
    const token = byId('token').value.replace(/^\s*Bearer\s+/i, '').replace(/\s/g, '');
    byId('token').value = '';
    if (!/^[!-~]+$/.test(token)) {
      show(notice('bad', 'That is not a token', 'Paste what one of the commands below prints.'));
      return;
    }
    try {
      await enter({token, namespace: byId('namespace').value.trim().toLowerCase(), device});
      byId('gate').hidden = true;
      device = '';
    } catch (error) {
      show(error.status === 401
        ? notice('bad', 'Kubernetes did not accept that token', 'It may have expired, be incomplete or belong to another cluster.')
        : notice('bad', 'Could not sign in', error.message));
    }
  });

  function followLink() {
    const link = new URLSearchParams(location.hash.slice(1));
    history.replaceState(null, '', location.pathname);
    if (link.size === 0) return;
    byId('token').value = link.get('token') ?? '';
    byId('namespace').value = link.get('namespace') ?? '';
    device = link.get('device') ?? '';
    if (link.has('token')) submit();
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  addEventListener('hashchange', followLink);
  show();
  followLink();
}
