// The devices, and the tokens of the chosen one.

import {formatSize} from './bytes.js';
import {byId, h, redraw} from './dom.js';
import {badge, empty, plural, prose} from './widgets.js';

const nearlyFull = 80;

// A token's tone, and what its state means where the API has no message.
const states = {
  Ready: ['good'],
  Behind: ['warn', 'It is catching up with the others.'],
  Joining: ['warn', 'It is being filled.'],
  Starting: ['plain', 'Its agent is starting.'],
  Blank: ['warn', 'It is not set up yet.'],
  Absent: ['bad', 'It is unplugged, or its agent is not running.'],
  Locked: ['bad', 'It waits for a PIN that may be tried.'],
  Damaged: ['bad', 'It holds no whole copy of the entries.'],
  Failed: ['bad', 'Its agent cannot use it.'],
  Taken: ['bad', 'It belongs to another HSMDevice.'],
  Duplicate: ['plain', 'Another agent serves this same token.'],
  Outdated: ['bad', 'It is an older copy of a member, and does not count until it is refilled.'],
  OtherStore: ['warn', 'It holds another store, and waits for `kubectl hsm members adopt`.'],
  Retired: ['plain', 'It is no longer a member.'],
};

const pinWarnings = {Refused: 'PIN refused', FinalTry: 'Last PIN try', Locked: 'PIN locked', NotMember: 'Not a member'};

export const deviceName = (device) => `${device.namespace}/${device.name}`;

function health(device) {
  if (!device.ready) return badge('bad', device.phase === 'Ready' ? 'Not ready' : device.phase || 'Pending');
  if (device.tokens?.some((token) => states[token.state]?.[0] === 'bad')) return badge('warn', 'Degraded');
  return device.usedPercent >= nearlyFull ? badge('warn', 'Nearly full') : badge('good', 'Ready');
}

function room({state, usedPercent, freeBytes}) {
  if (usedPercent === undefined) return null;
  const full = usedPercent >= nearlyFull;
  const bar = h('span', {class: state === 'Absent' ? 'plain' : full ? 'warn' : undefined});
  bar.style.width = `${usedPercent}%`;
  return [
    h('div.meter', {role: 'meter', 'aria-label': 'Room used', 'aria-valuenow': usedPercent}, bar),
    h('p.spread', {}, h('span', {}, `${usedPercent}% used`, full && h('strong', {}, ', nearly full')),
      freeBytes !== undefined && h('span', {}, `${formatSize(freeBytes)} free`)),
  ];
}

function tile(token) {
  const [tone, meaning] = states[token.state] ?? ['plain'];
  return h('li.token', {},
    h('div.spread', {},
      h('span.name', {title: token.id}, h('strong', {}, token.nodeName || 'Token'), ' ', h('span.mono.muted', {}, token.id?.slice(0, 8))),
      badge(tone, token.state)),
    room(token),
    pinWarnings[token.pinState] && h('p', {}, badge('bad', pinWarnings[token.pinState])),
    token.behind > 0 && h('p', {}, `${plural(token.behind, 'entry', 'entries')} behind`),
    (token.message || meaning) && h('p', {}, prose(token.message || meaning)));
}

function card(device, explained) {
  const tokens = device.tokens ?? [];
  const facts = [device.deviceType, plural(tokens.length, 'token'), device.entries !== undefined && plural(device.entries, 'entry', 'entries')];
  return h('div.card.device', {},
    h('div.about', {},
      h('div.title', {}, h('h2', {title: deviceName(device)}, device.name), health(device)),
      h('p.muted', {}, facts.filter(Boolean).join(' · '))),
    tokens.length > 0
      ? h('ul.tokens', {'aria-label': 'Tokens'}, tokens.map(tile))
      : h('p.muted', {}, prose('No token has been found. Plug one in, or see why with `kubectl hsm doctor`.')),
    !explained && device.message && h('p.message', {}, prose(device.message)));
}

// explained is set while the page's own warning says what the device's message would.
export function draw({devices, hint}, chosen, explained, choose) {
  redraw(byId('devices'), [devices, hint, chosen, explained], () => {
    if (devices.length === 0) return h('div.card', {}, empty('No device to show', hint));
    const current = devices.find((device) => deviceName(device) === chosen);
    const shared = (device) => devices.some((other) => other !== device && other.name === device.name);
    const tab = (device) => h('button', {
      'aria-pressed': device === current, 'data-name': deviceName(device), onclick: () => choose(deviceName(device)),
    }, shared(device) ? deviceName(device) : device.name, health(device));
    return [
      (devices.length > 1 || !current) && h('div.tabs', {}, devices.map(tab)),
      current ? card(current, explained) : h('div.card', {}, empty(`No device ${chosen}`, 'It does not exist, or you may not list its entries. Choose one above.')),
    ];
  });
}
