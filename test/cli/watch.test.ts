import assert from 'node:assert/strict';
import { run, start } from '../support/cli.ts';
import { concurrently } from '../support/concurrently.ts';
import { withApi } from '../support/fake-api.ts';
import {
  condition,
  configMap,
  container,
  creating,
  deleted,
  labelled,
  mounts,
  node,
  object,
  ownedBy,
  pod,
  ready,
  secret,
  workload,
} from '../support/objects.ts';

const needs = [mounts({ configMap: { name: 'first' } }), container({ envFrom: [{ secretRef: { name: 'second' } }] })];
const WATCH = ['-n', 'shop', '-w', '--timeout', '25s', '--stable-for', '1s'];
const isWatch = ({ params }) => params.watch === 'true';

describe('--watch', () => {
  concurrently(
    {
      'says what is fixed, and exits 0 once the pod has stayed Ready': () =>
        withApi([node(), pod('app', ...needs, creating)], {}, async (api) => {
          const watching = start(['app', ...WATCH], api);
          await watching.printed(/now +ConfigMapMissing[^]*next +SecretMissing/);
          await api.asked(isWatch);
          for (const each of [configMap('first'), secret('second'), pod('app', ...needs, ready)]) api.put(each);
          const { code, stdout, stderr } = await watching.done;
          assert.match(stdout, /Fixed: ConfigMapMissing \(configmap\/first\), SecretMissing/);
          assert.deepEqual([code, /Ready for 1s/.test(stderr)], [0, true]);
        }),
      'parts the reports with a rule in Markdown': () =>
        withApi([node(), pod('app', ...needs, creating)], {}, async (api) => {
          const watching = start(['app', ...WATCH, '-o', 'markdown'], api);
          await watching.printed(/ConfigMapMissing/);
          await api.asked(isWatch);
          for (const each of [configMap('first'), secret('second'), pod('app', ...needs, ready)]) api.put(each);
          const { code, stdout } = await watching.done;
          assert.match(stdout, /^#+ [^]*\n\n\*\*\*\n\n/);
          assert.equal(code, 0);
        }),
      'exits 1 at the timeout, with one JSON document a line': () =>
        withApi([node(), pod('app', ...needs, creating)], {}, async (api) => {
          const { code, stdout } = await run(['app', '-n', 'shop', '-w', '--timeout', '2s', '-o', 'json'], api);
          assert.deepEqual(
            [
              code,
              ...stdout
                .trimEnd()
                .split('\n')
                .map((line) => JSON.parse(line).items[0].stuck),
            ],
            [1, true, true],
          );
        }),
      'does not take a pod that keeps restarting for stable': () => {
        let restarts = 0;
        const hook = (request, reply) => {
          const restarted = pod('app', ready, ({ status }) => (status.containerStatuses[0].restartCount = restarts++));
          return request.resource === 'pods' && request.name === 'app' && reply.send(200, restarted);
        };
        return withApi([node()], { hook }, async (api) =>
          assert.equal((await run(['app', ...WATCH, '--timeout', '4s'], api)).code, 1),
        );
      },
      'follows the replacement of a pod': () => {
        const web = workload('Deployment', 'web', pod(), {
          status: { replicas: 1, updatedReplicas: 1, availableReplicas: 1 },
        });
        const old = pod('web-old', ownedBy(web), labelled({ app: 'web' }), ...needs, creating);
        return withApi([node(), web, old], {}, async (api) => {
          const watching = start(['web-old', ...WATCH], api);
          await api.asked(isWatch);
          api.put(pod('web-new', ownedBy(web), labelled({ app: 'web' }), ready));
          api.remove(old);
          const { code, stderr } = await watching.done;
          assert.deepEqual([code, /following deployment\/web/.test(stderr)], [0, true]);
        });
      },
      'watches again after a 410 and a dropped watch': () => {
        let watches = 0;
        const hook = (request, reply) =>
          isWatch(request) &&
          (watches += 1) <= 2 &&
          (watches === 1 ? reply.status(410, 'too old') : reply.send(200, ''));
        return withApi([node(), pod('app', ...needs, creating)], { hook }, async (api) => {
          const watching = start(['app', ...WATCH], api);
          await api.asked(() => watches === 3);
          api.put(pod('app', ready));
          assert.equal((await watching.done).code, 0);
        });
      },
      'is done when a terminating bare pod has gone': () => {
        const leaving = pod('app', ready, deleted());
        return withApi([node(), leaving], {}, async (api) => {
          const watching = start(['app', ...WATCH], api);
          await api.asked(isWatch);
          api.remove(leaving);
          assert.equal((await watching.done).code, 0);
        });
      },
      'gives up with --fail-fast, long before the timeout': () =>
        withApi([workload('Job', 'batch', pod(), condition('Failed', 'True'))], {}, async (api) => {
          const { code, stderr } = await run(['job/batch', ...WATCH, '--timeout', '1h', '--fail-fast'], api);
          assert.deepEqual([code, /waiting will not cure the failure of job\/batch/.test(stderr)], [1, true]);
        }),
      'ends once all with the labels is Ready, and never if nothing has them': () =>
        withApi([node(), object('Namespace', 'shop'), pod('app', labelled({ team: 'a' }), ready)], {}, async (api) => {
          assert.equal((await run(['-l', 'team=a', ...WATCH, '--timeout', '1h'], api)).code, 0);
          assert.equal((await run(['-l', 'team=b', ...WATCH, '--timeout', '2s'], api)).code, 2);
        }),
      'is done at once when a Job has completed': () =>
        withApi([workload('Job', 'batch', pod(), condition('Complete', 'True'))], {}, async (api) => {
          assert.equal((await run(['job/batch', ...WATCH, '--stable-for', '1h'], api)).code, 0);
        }),
    },
    6,
  );
});
