import assert from 'node:assert/strict';
import { Cluster } from '../../src/cluster/cluster.ts';
import { Snapshot } from '../../src/cluster/snapshot.ts';
import { readerOf } from '../support/diagnose.ts';
import { deleted, labelled, service } from '../support/objects.ts';

const SERVICES = [service('web', labelled({ tier: 'front' })), service('db'), service('old', deleted())];

/** What `read` gives after the Services in `scope` have been listed, and whether it went to the source. */
async function afterListing(scope, read, change = {}) {
  const source = readerOf(SERVICES);
  const asked = [];
  const cluster = new Cluster(
    new Snapshot({
      now: source.now,
      read: async (query) => ({ ...(await source.read(query)), ...(asked.push(query) === 1 && change) }),
    }),
  );
  void cluster.list('Service', scope);
  const { state, value = [] } = await read(cluster);
  return [state, [value].flat().map(({ metadata }) => metadata.name), asked.length > 1 ? 'asked' : 'spared'];
}

describe('a read after a wider list', () => {
  const shop = { namespace: 'shop' };
  const get = (name) => (cluster) => cluster.get('Service', name, 'shop');
  const front = (cluster) => cluster.list('Service', { ...shop, labels: { matchLabels: { tier: 'front' } } });

  for (const [title, scope, read, expected, change] of [
    ['is spared for an object in it', shop, get('db'), ['found', ['db'], 'spared']],
    ['is spared for a narrower list', {}, front, ['found', ['web'], 'spared']],
    ['is spared for what a namespace lacks', shop, get('none'), ['absent', [], 'spared']],
    ['is made for what a cached list lacks', {}, get('none'), ['absent', [], 'asked']],
    ['is made for what is not among the suspects', { ...shop, keep: 'suspects' }, get('none'), ['absent', [], 'asked']],
    ['is made for a list, after the suspects', { ...shop, keep: 'suspects' }, front, ['found', ['web'], 'asked']],
    ['is made after a list of metadata', { ...shop, keep: 'metadata' }, get('db'), ['found', ['db'], 'asked']],
    ['is made after the list of another namespace', { namespace: 'x' }, get('db'), ['found', ['db'], 'asked']],
    ['is made for an object that is being deleted', shop, get('old'), ['found', ['old'], 'asked']],
    ['is made if the list is denied', shop, get('db'), ['found', ['db'], 'asked'], { state: 'unknown' }],
    ['is made if the list is partial', shop, get('none'), ['absent', [], 'asked'], { coverage: 'partial' }],
  ])
    it(title, async () => assert.deepEqual(await afterListing(scope, read, change), expected));
});
