import assert from 'node:assert/strict';
import { deploymentNameOf, isRolledOut, isSurging, isSuspectWorkload, lacksPods } from '../../src/kube/workloads.ts';
import { ownedBy, pod, workload } from '../support/objects.ts';

describe('workloads', () => {
  const ofThree = (kind, status, spec = {}) => workload(kind, 'web', pod(), { spec: { replicas: 3, ...spec }, status });

  it("give a Deployment's name through its pod", () => {
    assert.equal(deploymentNameOf(pod('a', ownedBy(workload('Deployment', 'web-api')))), 'web-api');
    assert.equal(deploymentNameOf(pod('a', ownedBy(workload('ReplicaSet', 'web-api')))), undefined);
  });

  it('lack pods only while they want more', () => {
    assert.deepEqual(
      [2, 3].map((replicas) => lacksPods(ofThree('StatefulSet', { replicas }))),
      [true, false],
    );
    assert.deepEqual(
      [false, true].map((suspend) => lacksPods(workload('Job', 'a', pod(), { spec: { suspend } }))),
      [true, false],
    );
  });

  it('may be surging while the status is that of the last template, as Kubernetes 1.24 leaves it', () => {
    const spec = { updateStrategy: { rollingUpdate: { maxSurge: 1 } } };
    const status = {
      observedGeneration: 1,
      desiredNumberScheduled: 1,
      currentNumberScheduled: 1,
      updatedNumberScheduled: 1,
    };
    const sets = [1, 2].map((generation) =>
      workload('DaemonSet', 'web', pod(), { metadata: { generation }, spec, status }),
    );
    assert.deepEqual(sets.map(isSurging), [false, true]);
    assert.deepEqual(
      sets.map((set) => isSuspectWorkload(set, undefined)),
      [false, true],
    );
  });

  it('are rolled out once the old pods have gone', () => {
    const rolled = (replicas) =>
      isRolledOut(ofThree('Deployment', { replicas, updatedReplicas: 3, availableReplicas: 3 }));
    assert.deepEqual([rolled(4), rolled(3)], [false, true]);
  });
});
