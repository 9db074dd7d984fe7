// What a signed-in user sees: loads it, keeps it fresh, and hands it to the views.

import * as api from './api.js';
import * as detail from './detail.js';
import * as devices from './devices.js';
import {byId, fill, h, redraw} from './dom.js';
import * as list from './list.js';
import {confirmRemoval} from './remove.js';
import {notice, oneAtATime, setIcon, toast} from './widgets.js';

const refreshInterval = 20_000;

// Both are replaced as the user moves on, so a late answer lands in an object that is no longer drawn.
let state = null;
let selection = {};
let openEditor;

export const chosenDevice = () => state.device;

// resolve gives the full name of the wanted device, or of the first if none is wanted. It never takes another in its place.
function resolve(overview, wanted) {
  const named = overview.devices.filter((d) => !wanted || d.name === wanted);
  return named.length === 1 || (!wanted && named.length > 0) ? devices.deviceName(named[0]) : wanted;
}

const hasDevice = ({overview, device}) => overview.devices.some((d) => devices.deviceName(d) === device);
const usesOf = (path) => state.uses?.filter((use) => use.path === path);

function draw() {
  if (!state) return;
  const {overview, device, rows, problem, unconfirmed} = state;
  redraw(byId('who'), [overview.user, overview.namespace], () => [
    h('span', {title: overview.user}, overview.user.replace(/^system:serviceaccount:(.+):/, '$1/')),
    overview.namespace && h('small', {}, `in namespace ${overview.namespace}`),
  ]);
  redraw(byId('problem'), [problem], () => problem && notice('bad', 'What you see may be out of date', problem));
  redraw(byId('warning'), [unconfirmed], () => unconfirmed && notice('warn', 'Read-only until more tokens are back', unconfirmed));
  devices.draw(overview, device, Boolean(unconfirmed), (chosen) => open(state.overview, chosen));
  byId('browser').hidden = !hasDevice(state);
  byId('browser').classList.toggle('bare', rows?.length === 0 && !selection.path);
  list.draw({rows: rows ?? [], loading: !rows, error: state.listError, selected: selection.path});
  detail.draw(selection, usesOf(selection.path), actions);
}

async function read() {
  const mine = selection;
  const turn = mine.turn = Symbol();
  const outcome = await api.get(mine.path).then((entry) => ({entry, error: null}), (error) => ({entry: null, error}));
  if (mine.turn === turn) Object.assign(mine, outcome);
  draw();
}

async function load(mine) {
  const overview = await api.overview();
  const device = resolve(overview, mine.device);
  if (mine !== state || !hasDevice({overview, device})) return {overview, problem: ''};
  api.useDevice(device);
  const [listing, uses] = await Promise.allSettled([api.list(), api.uses()]);
  return {
    overview, device, uses: uses.value?.items, allUses: Boolean(uses.value) && !uses.value.partial, problem: listing.value && uses.reason?.message,
    rows: listing.value ? list.join(listing.value, uses.value?.items ?? []) : [],
    unconfirmed: listing.value?.unconfirmed, listError: listing.reason?.message,
  };
}

async function refresh() {
  const mine = state;
  if (!mine) return;
  const turn = mine.turn = Symbol();
  const loaded = await load(mine).catch((error) => ({problem: error.message}));
  if (mine !== state || mine.turn !== turn) return;
  Object.assign(state, loaded);
  draw();
  // Each read of values is audited, so the entry is read again only if it may differ.
  const {path, entry} = selection;
  const listed = state.rows?.find((row) => row.path === path);
  const same = entry && entry.version === listed?.version && !entry.unconfirmed && (entry.conflicts?.length ?? 0) === (listed.conflicts ?? 0);
  if (path && !same && !(listed?.missing && selection.error?.status === 404)) await read();
}

function select(path) {
  selection = {path};
  draw();
  // On a narrow screen the entry takes the list's place.
  if (!byId('entries').checkVisibility()) detail.focus();
  return read();
}

function saved({path, created, changed}) {
  toast(changed ? `${created ? 'Created' : 'Saved'} ${path}.` : 'Nothing had changed.');
  select(path);
  detail.focus();
  refresh();
}

function deselect() {
  const {path} = selection;
  selection = {};
  draw();
  list.focus(path);
}

const actions = {
  create: (path = '') => openEditor({path}, saved),
  edit: (entry) => openEditor(entry, saved),
  remove: (entry) => confirmRemoval(entry, usesOf(entry.path) ?? [], state.allUses, () => {
    toast(`Deleted ${entry.path}.`);
    selection = {};
    deselect();
  }).addEventListener('close', refresh),
};

export function open(overview, wanted) {
  state = {overview, device: resolve(overview, wanted)};
  selection = {};
  api.useDevice(state.device);
  byId('app').hidden = false;
  draw();
  list.clearSearch();
  refresh();
}

export function close() {
  state = null;
  selection = {};
  byId('app').hidden = true;
  list.draw({rows: []});
  list.clearSearch();
  for (const id of ['who', 'problem', 'warning', 'devices', 'entry', 'uses', 'toast']) fill(byId(id));
}

export function start(editor) {
  openEditor = editor;
  list.start({select, create: () => actions.create()});
  byId('new').onclick = () => actions.create();
  byId('back').onclick = deselect;
  const refreshOnce = oneAtATime(byId('refresh'), refresh);
  setIcon(byId('refresh'), 'refresh', 'Refresh').onclick = refreshOnce;
  const refreshIfSeen = () => document.hidden || refreshOnce();
  setInterval(refreshIfSeen, refreshInterval);
  document.addEventListener('visibilitychange', refreshIfSeen);
}
