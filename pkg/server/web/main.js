// Signing in and out, and keeping an edit alive across a token's expiry.

import * as api from './api.js';
import {byId} from './dom.js';
import {edit} from './editor.js';
import * as signIn from './signin.js';
import {notice, open} from './widgets.js';
import * as workspace from './workspace.js';

let user = null;
let editor = null;
// draft is an editor that an expired token interrupted. It holds values, so only the same user gets it back.
let draft = null;

function leave() {
  if (user && editor?.dialog.open) draft = {user, editor, device: workspace.chosenDevice()};
  user = editor = null;
  api.end();
  for (const dialog of document.querySelectorAll('dialog')) {
    dialog.close();
    dialog.remove();
  }
  workspace.close();
}

function expire() {
  if (!user) return;
  const name = user;
  leave();
  signIn.show(notice('warn', 'Your token is no longer accepted',
    draft ? `Sign in again as \`${name}\`, and your edit will be waiting.` : 'It has expired or was revoked. Sign in with a new one.'));
}

async function enter({token, namespace, device}) {
  leave();
  api.begin(token, namespace, expire);
  let overview;
  try {
    overview = await api.overview();
  } catch (error) {
    api.end();
    throw error;
  }
  user = overview.user;
  const resumed = draft?.user === user ? draft : null;
  draft = null;
  workspace.open(overview, resumed?.device ?? device);
  byId('search').focus();
  if (resumed) {
    editor = resumed.editor;
    open(editor.dialog);
  }
}

byId('sign-out').onclick = () => {
  leave();
  signIn.show();
};

addEventListener('beforeunload', (event) => {
  if (draft || (editor?.dialog.open && editor.unsaved())) event.preventDefault();
});

workspace.start((base, onSaved) => {
  editor = edit(base, onSaved);
});
signIn.start(enter);
