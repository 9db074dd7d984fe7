// One key in the editor. Its value is the stored one, a file's, or what was typed.

import {formatSize, fromBytes, fromText, lineEnd, sizeOf, toText} from './bytes.js';
import {h, newId} from './dom.js';
import {maxSize} from './rules.js';
import {iconButton, setIcon, verbatim} from './widgets.js';

// editable returns a value as a text box holds it, or null if the box could not give the same bytes back.
function editable(value) {
  const text = toText(value);
  const end = text === null ? null : lineEnd(text);
  return end && {text: text.replaceAll(end, '\n'), end};
}

// keyField makes a new key's row if stored is undefined.
export function keyField(storedKey, stored, onRemove) {
  // held counts for as long as the box is empty and held is not loaded into it.
  let held = stored;
  let fileName = '';
  let loaded = null;
  let shown = false;

  const note = h('small', {id: newId(), role: 'status'});
  const key = h('input.mono', {...verbatim, placeholder: 'key', value: storedKey, oninput: update});
  const box = h('textarea.mono', {...verbatim, rows: 1, 'aria-describedby': note.id, oninput: update});
  const file = h('input', {type: 'file', hidden: '', onchange: readFile});
  const toggle = iconButton('show', '', flip);
  const upload = iconButton('upload', '', () => file.click());
  const remove = iconButton('remove', '', onRemove);
  key.ariaLabel = 'Key';

  const name = () => (key.value === storedKey ? storedKey : key.value.trim());
  const untouched = () => held !== undefined && box.value === (loaded?.text ?? '');
  const value = () => (untouched() ? held : fromText(box.value.replaceAll('\n', loaded?.end ?? '\n')));

  function flip() {
    shown = !shown;
    if (untouched()) {
      loaded = shown ? editable(held) : null;
      box.value = loaded?.text ?? '';
    }
    update();
  }

  async function readFile() {
    const [chosen] = file.files;
    if (!chosen) return;
    try {
      if (chosen.size > maxSize) throw new Error('it is over the limit of 1 MiB');
      held = fromBytes(new Uint8Array(await chosen.arrayBuffer()));
      [fileName, loaded, shown, box.value] = [chosen.name, null, false, ''];
      key.value ||= chosen.name;
      update();
    } catch (error) {
      note.textContent = `${chosen.name} was not taken: ${error.message}`;
      note.className = 'bad';
    }
    file.value = '';
  }

  function remarks() {
    if (untouched()) {
      return [
        fileName && `From ${fileName}, ${formatSize(sizeOf(held))}.`,
        shown && !loaded && 'It is binary or has mixed line ends, so it can be replaced here but not edited.',
      ];
    }
    return [
      stored !== undefined && 'Changed.',
      loaded?.end === '\r\n' && 'Its CRLF line ends are kept.',
      /\s$/.test(box.value) && `It ends with a ${box.value.endsWith('\n') ? 'line break' : 'space'}.`,
    ];
  }

  function update() {
    const what = name() || 'the new key';
    box.ariaLabel = `Value of ${what}`;
    box.placeholder = held === undefined || loaded ? 'value' : `${fileName ? 'From the file' : 'Unchanged'}; type to replace`;
    box.classList.toggle('masked', !shown && box.value !== '');
    box.rows = shown ? Math.min(8, Math.max(box.value.split('\n').length, Math.ceil(box.value.length / 40))) : 1;
    setIcon(toggle, shown ? 'hide' : 'show', `${shown ? 'Hide' : 'Show'} the value of ${what}`);
    setIcon(upload, 'upload', `Take the value of ${what} from a file`);
    setIcon(remove, 'remove', `Remove ${what}`);
    note.textContent = remarks().filter(Boolean).join(' ');
    note.className = '';
  }

  update();
  return {
    element: h('li.pair', {}, key, box, h('div.actions', {}, toggle, upload, remove), note, file),
    control: key,
    name,
    value,
    blank: () => held === undefined && !name() && !box.value,
  };
}
