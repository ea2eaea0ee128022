import assert from 'node:assert/strict';
import { verdictOf } from '../../src/cli/verdict.ts';
import { survey } from '../../src/diagnose/survey.ts';
import { readerOf } from '../support/diagnose.ts';
import { object, service } from '../support/objects.ts';

describe('a check that throws', () => {
  it('leaves no all-clear', async () => {
    const reader = readerOf([service('web'), object('Namespace', 'shop')]);
    const broken = {
      now: reader.now,
      read: (query) => (query.kind === 'EndpointSlice' ? Promise.reject(new Error('a bug')) : reader.read(query)),
    };
    const selection = { namespace: 'shop', targets: [] };
    const { status, remarks } = verdictOf(await survey(broken, selection, { minAge: 60_000 }), selection, undefined);
    assert.deepEqual([status, remarks], [2, ['Cannot tell whether all is well: the traffic check failed: a bug.']]);
  });
});
