// The REST API. The token lives in this module's memory and nowhere else.

const pageSize = 1000;
// Both are a little over the operator's own limits. A write may wait for a card to generate a key.
const readTimeout = 70_000;
const writeTimeout = 26 * 60_000;

let session = null;

// begin sets the caller for all later requests. onRefused is called if the API stops accepting the token.
export function begin(token, namespace, onRefused) {
  session = {token, namespace, onRefused, device: ''};
}

export function end() {
  session = null;
}

export function useDevice(device) {
  session.device = device;
}

class Failure extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

async function call(method, route, {query, body, headers} = {}) {
  const caller = session;
  if (!caller) throw new Failure(401, 'You are signed out.');
  const parameters = Object.entries({namespace: caller.namespace, device: caller.device, ...query}).filter(([, value]) => value);
  let response;
  try {
    response = await fetch(`../api/v1/${route}?${new URLSearchParams(parameters)}`, {
      method,
      body: body && JSON.stringify(body),
      headers: {Authorization: `Bearer ${caller.token}`, ...(body && {'Content-Type': 'application/json'}), ...headers},
      cache: 'no-store',
      credentials: 'omit',
      signal: AbortSignal.timeout(method === 'GET' ? readTimeout : writeTimeout),
    });
  } catch {
    const outcome = method === 'GET' ? '' : ' The change may have been applied.';
    throw new Failure(0, `The operator did not answer.${outcome} If you came through \`kubectl hsm ui\` or a port-forward, check that it still runs.`);
  }
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  if (response.status === 401 && caller === session) caller.onRefused();
  throw new Failure(response.status, answer?.error?.message ?? `The answer (status ${response.status}) was cut short, or came from a proxy. Try again.`);
}

const entry = (path) => `entries/${path.split('/').map(encodeURIComponent).join('/')}`;
const ifMatch = (version) => ({'If-Match': `"${version}"`});

export const overview = () => call('GET', 'overview', {query: {device: ''}});
export const uses = () => call('GET', 'uses');
export const get = (path) => call('GET', entry(path));
export const create = (path, body) => call('PUT', entry(path), {body, headers: {'If-None-Match': '*'}});
export const patch = (path, version, body) => call('PATCH', entry(path), {body, headers: ifMatch(version)});
export const remove = (path, version) => call('DELETE', entry(path), {headers: ifMatch(version)});

export async function list() {
  const all = {items: [], unconfirmed: ''};
  let page = {};
  do {
    page = await call('GET', 'entries', {query: {limit: pageSize, continue: page.continue}});
    all.items.push(...page.items);
    all.unconfirmed ||= page.unconfirmed;
  } while (page.continue);
  return all;
}
