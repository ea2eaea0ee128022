// The first script of a binary. Node's own code cache holds only a script's top level, so that every function would be
// compiled again on each run; this starts the plugin from a cache of those that a diagnosis calls.
const { getAssetKeys, getRawAsset } = require('node:sea');
const { clearInterval, setInterval } = require('node:timers');
const { Script } = require('node:vm');

const asset = (key) => Buffer.from(getRawAsset(key));

const script = new Script(asset('source').toString('latin1'), {
  filename: 'kubectl-why_stuck.cjs',
  cachedData: getAssetKeys().includes('cache') ? asset('cache') : undefined,
});
if (script.cachedDataRejected) process.emitWarning('V8 rejected the code cache, so start-up is slower.');

// A scan parses so much JSON that V8 would grow its heap to five times what is live, and gain little by it. A flag that
// is set at the start would void the code caches.
const YOUNG_BYTES = 8 * 2 ** 20;
const growth = setInterval(() => {
  const v8 = require('node:v8');
  const young = v8.getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
  if (young.space_size < YOUNG_BYTES) return;
  v8.setFlagsFromString('--semi-space-growth-factor=1');
  v8.setFlagsFromString('--heap-growing-percent=50');
  clearInterval(growth);
}, 100).unref();

script.runInThisContext()(require, module, __filename, __dirname);
