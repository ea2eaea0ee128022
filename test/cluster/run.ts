/**
 * Builds the plugin, starts a lab cluster, runs the cluster tests and stops the cluster.
 *
 *     tsx test/cluster/run.ts [FILE.test.ts]... [MOCHA OPTION]...
 *
 * WHY_STUCK_BUILD names a binary or a bundle to test in place of a new build. ONLY_CAUSES=KeyMissing,ClaimMissing
 * stages only those faults in fixes.test.ts and commands.test.ts.
 */
import type { ChildProcess, SpawnOptions } from 'node:child_process';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { LAB, ROOT } from './support/paths.ts';

const SUITE = join(ROOT, 'test/cluster');
// Without the last Node option, a module can be loaded twice, and the tests would not share its state.
const NODE = ['--import', 'tsx', '--no-experimental-require-module'];
const MOCHA = [...NODE, join(ROOT, 'node_modules/mocha/bin/mocha.js'), '--no-config', '--exit'];

const isTestFile = (name: string) => name.endsWith('.test.ts');
/** These two judge the requests and the cures of all the others. */
const runsLast = (file: string) => Number(/^(audit|proven)\./.test(basename(file)));

function mochaArguments(args: string[]): string[] {
  const named = args.filter(isTestFile);
  const all = readdirSync(SUITE).filter(isTestFile).sort();
  const files = named.length > 0 ? named : all.map((name) => join(SUITE, name));
  const options = args.filter((arg) => !isTestFile(arg));
  return [...MOCHA, '--timeout', '600000', ...files.sort((a, b) => runsLast(a) - runsLast(b)), ...options];
}

let running: ChildProcess | undefined;
let interruption: number | undefined;
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => {
    interruption = 128 + constants.signals[signal];
    if (running?.pid) process.kill(-running.pid, 'SIGKILL');
  });
}

/** Runs a step in a process group of its own, so that an interruption ends all that it started. */
async function succeeds(command: string, args: string[], options: SpawnOptions = {}): Promise<boolean> {
  if (interruption) return false;
  running = spawn(command, args, { stdio: ['ignore', 'inherit', 'inherit'], detached: true, ...options });
  const [status] = await once(running, 'exit');
  running = undefined;
  return status === 0;
}

if (process.platform !== 'linux') {
  console.error(`The cluster tests need Linux, to run a kubelet and containerd; this is ${process.platform}.`);
  process.exit(1);
}

// A directory of its own, so that stopping this lab never stops one that was started by hand.
const labDir = mkdtempSync(join(tmpdir(), 'why-stuck-lab-'));
process.env.LAB_DIR = labDir;
try {
  const passed =
    (await succeeds(LAB, ['install'])) &&
    // The tests of connections run the bundle in any case.
    (await succeeds('npm', ['run', process.env.WHY_STUCK_BUILD ? 'bundle' : 'build'], { cwd: ROOT })) &&
    (await succeeds(LAB, ['up'], { stdio: ['ignore', 'ignore', 'inherit'] })) &&
    (await succeeds(process.execPath, mochaArguments(process.argv.slice(2))));
  process.exitCode = interruption ?? (passed ? 0 : 1);
} finally {
  // In its own session, so that a second Ctrl-C cannot leave the cluster half stopped.
  spawnSync('setsid', ['--wait', LAB, 'down'], { stdio: 'inherit' });
  rmSync(labDir, { recursive: true, force: true });
}
