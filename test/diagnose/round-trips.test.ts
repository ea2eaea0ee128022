import assert from 'node:assert/strict';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Cluster } from '../../src/cluster/cluster.ts';
import { survey } from '../../src/diagnose/survey.ts';
import { toDiagnosisList } from '../../src/output/diagnosis-list.ts';
import { namedView } from '../../src/output/item-view.ts';
import { listFor, readerFor } from '../support/cases.ts';
import { chainOf, readerOf } from '../support/diagnose.ts';
import { INCIDENTS, listForIncident, selectionOfIncident } from '../support/incidents.ts';
import {
  container,
  crashLooping,
  labelled,
  log,
  mainIs,
  node,
  on,
  pod,
  ready,
  service,
  unschedulable,
  workload,
} from '../support/objects.ts';
import { inRoundTrips } from '../support/round-trips.ts';

/** The pod and its events; its log and all that it refers to; what the log's clues are held against. */
const ROUND_TRIPS = 3;

/** These lead on to another workload, which is then explained in turn. */
const BEYOND_THE_POD = ['ServiceNotReady', 'ClusterDnsDown', 'ApiServiceUnreachable'];

/** One also looks for an add-on's pods. The other rehearses a rollback to a revision that mounts another ConfigMap. */
const ONE_MORE = ['q1-13-api-crashes-after-cluster-start: 4', 's09-proxy-rollout-crashes: 4'];

describe('a crash', () => {
  it('takes three round trips with its root and its rehearsed fixes', async () => {
    const slow = [];
    let crashes = 0;
    for (const incident of INCIDENTS) {
      const { namespace, name, kind, findings = [] } = (await listForIncident(incident)).items[0] ?? {};
      const [cause, root] = chainOf(findings[0]);
      if (kind !== 'Pod' || !/Crashing|InitContainerFail/.test(cause) || BEYOND_THE_POD.includes(root)) continue;
      const reader = inRoundTrips(await readerFor(incident));
      await listFor(reader, { namespace, targets: [{ kind, name }] });
      crashes += 1;
      if (reader.rounds.length > ROUND_TRIPS) slow.push(`${incident.id}: ${reader.rounds.length}`);
    }
    assert.ok(crashes > 50);
    assert.deepEqual(slow, ONE_MORE);
  }).timeout(120_000);
});

describe('what is asked for early', () => {
  const login = container({ env: [{ name: 'DB_PASSWORD', value: 'hunter2hunter2' }] });
  const web = pod('web', login, mainIs(crashLooping()));
  const diagnosed = (...others) =>
    survey(
      readerOf([web, node(), ...others]),
      { namespace: 'shop', targets: [{ kind: 'Pod', name: 'web' }] },
      { minAge: 60_000 },
    );

  it('is left out of a report unless it was needed', async () => {
    const { snapshot } = await diagnosed(
      log(web, 'it went wrong'),
      workload('Deployment', 'payroll'),
      service('payroll'),
    );
    assert.doesNotMatch(JSON.stringify(await snapshot.history()), /payroll/);
  });

  it('costs nothing when it fails', async () => {
    const cluster = new Cluster(readerOf([web]));
    cluster.prefetch(() => Promise.reject(new Error('malformed')));
    await nextTurn();
    assert.equal((await cluster.get('Pod', 'web', 'shop')).state, 'found');
  });
});

describe('the default table', () => {
  it('is the same when only the fixes that it shows are planned', async () => {
    for (const incident of INCIDENTS) {
      const { items } = await listForIncident(incident);
      const options = { minAge: 60_000, isBrief: true };
      const { diagnoses } = await survey(await readerFor(incident), selectionOfIncident(incident), options);
      const view = (each) => namedView({ color: false, headers: true, wide: false }, each).join('\n');
      assert.equal(view(toDiagnosisList(diagnoses, []).items), view(items), incident.id);
    }
  }).timeout(120_000);
});

describe("a scan's table", () => {
  const asking = (cpu) => container({ resources: { requests: { cpu } } });
  const pool = Array.from({ length: 25 }, (_, index) => [
    node(`node-${index}`, labelled({ pool: 'a' })),
    pod(`on-${index}`, asking('3'), on(`node-${index}`), ready),
  ]).flat();

  async function scanWith(reasons, skipsFixes = true) {
    const said = unschedulable(
      `0/26 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, ${reasons}.`,
    );
    const web = pod('web', asking('2'), { spec: { nodeSelector: { pool: 'a' } } }, said);
    const reader = inRoundTrips(readerOf([web, node('other'), ...pool]));
    const { diagnoses } = await survey(reader, { targets: [] }, { minAge: 60_000, skipsFixes });
    const [{ cause, message }, ...others] = diagnoses[0].findings;
    assert.deepEqual([cause.name, others], ['InsufficientResources', []]);
    return { message, readsPods: reader.rounds.flat().some(({ keep }) => keep === 'placement') };
  }

  it('takes the word of the scheduler that many nodes are full, where the nodes bear it out', async () => {
    const { message, readsPods } = await scanWith('25 Insufficient cpu');
    assert.match(message, /the scheduler says 25\/26 nodes have too little cpu/);
    assert.equal(readsPods, false);
  });

  it('works it out where the count differs, or where fixes are shown', async () => {
    for (const { message } of [
      await scanWith('22 Insufficient cpu'),
      await scanWith('20 Insufficient cpu, 20 Insufficient memory'),
      await scanWith('25 Insufficient cpu', false),
    ])
      assert.match(message, /the most room has 1 free/);
  });
});
