// Text as kubectl prints it and as people paste it, and the plugin's answer to it.
import { readFileSync } from 'node:fs';
import { verdictOf } from '../../src/cli/verdict.ts';
import { Loader } from '../../src/cluster/dump/loader.ts';
import { survey } from '../../src/diagnose/survey.ts';
import { UserError } from '../../src/errors.ts';
import { toDiagnosisList } from '../../src/output/diagnosis-list.ts';
import { fromRoot, withChain } from './cases.ts';

export const sample = (name) => readFileSync(fromRoot(`test/samples/describe/${name}`), 'utf8');

export async function load(...texts) {
  const loader = new Loader('default');
  for (const text of texts) await loader.addText(text, 'paste.txt');
  loader.addPasted();
  const { subjects, notes } = loader.finish();
  const objectsOf = (kind) => loader.reader.saved.objects.list({ kind });
  return { reader: loader.reader, subjects, notes, objectsOf };
}

/** What `--from` gives for these texts. `check` is a subcommand, and `targets` are what the user names. */
export async function answerTo(texts, { check, targets } = {}) {
  try {
    const { reader, subjects, notes } = await load(...[texts].flat());
    if (reader.isEmpty) return { status: 2, findings: [], causes: [], notes, commands: '' };
    const selection = { targets: targets ?? subjects, namespace: subjects[0]?.namespace };
    const verdict = verdictOf(await survey(reader, selection, { minAge: 60_000 }), selection, check);
    const { items } = JSON.parse(JSON.stringify(toDiagnosisList(verdict.diagnoses, [], verdict.unchecked)));
    const [failed] = items.flatMap(({ unchecked }) => unchecked.filter(({ reason }) => reason === 'error'));
    if (failed) throw new Error(`${failed.resource}: ${failed.detail}`);
    const findings = items.flatMap((item) => item.findings.filter(({ when }) => when !== 'advice')).flatMap(withChain);
    const commands = findings.flatMap(({ fixes }) => fixes.map(({ command }) => command ?? '')).join('\n');
    return { status: verdict.status, items, findings, causes: findings.map(({ cause }) => cause), notes, commands };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { status: 2, findings: [], causes: [], notes: [error.message], commands: '' };
  }
}

export const columns = (rows, gap = 3) =>
  rows
    .map((row) => row.map((cell, at) => cell.padEnd(gap + Math.max(...rows.map((each) => each[at].length)))))
    .map((cells) => `${cells.join('').trimEnd()}\n`)
    .join('');

/** Each event is its reason, its reporter, its message, and perhaps its age. */
export function eventsSection(...events) {
  if (events.length === 0) return 'Events:          <none>\n';
  const rows = events.map(([reason, from, message, age = '25s (x12 over 10m)']) => {
    const type = /^(Scheduled|Pull|Started|Created|Killing|Successful)/.test(reason) ? 'Normal' : 'Warning';
    return [`  ${type}`, reason, age, from, message];
  });
  const head = [
    ['  Type', 'Reason', 'Age', 'From', 'Message'],
    ['  ----', '------', '----', '----', '-------'],
  ];
  return `Events:\n${columns([...head, ...rows], 2)}`;
}

export const waiting = (reason) => `    State:          Waiting\n      Reason:       ${reason}\n`;
export const RUNNING = '    State:          Running\n      Started:      Mon, 02 Mar 2026 09:50:05 +0000\n';
export const crashed = (reason = 'Error', code = 1) => `${waiting('CrashLoopBackOff')}    Last State:     Terminated
      Reason:       ${reason}
      Exit Code:    ${code}
      Started:      Mon, 02 Mar 2026 09:58:00 +0000
      Finished:     Mon, 02 Mar 2026 09:58:04 +0000\n`;

export function container({ name = 'app', state = '', ready = false, args = '', probe = '', env = '', mount = '' }) {
  const restarts = state.includes('Last State') ? 5 : 0;
  return `  ${name}:
    Image:          shop/${name}:1
    Port:           <none>
${args}${state && `${state}    Ready:          ${ready ? 'True' : 'False'}\n    Restart Count:  ${restarts}\n`}    Limits:
      memory:  64Mi
    Requests:
      memory:  64Mi
${probe}    Environment:${env ? `\n      ${env}` : '    <none>'}
    Mounts:${mount ? `\n      ${mount}` : '         <none>'}\n`;
}

/** `kubectl describe pod`. A pod whose container has no state has no node. */
export function describePod({ name = 'web', owned = false, volume = '', events = [], others = '', ...app }) {
  const { state = '', ready = false } = app;
  const conditions = state
    ? `  Ready          ${ready ? 'True' : 'False'}\n  PodScheduled   True`
    : '  PodScheduled   False';
  return `Name:             ${name}
Namespace:        shop
Priority:         0
Service Account:  default
Node:             ${state ? 'node-a/10.0.0.4' : '<none>'}
Labels:           app=web${owned ? '\n                  pod-template-hash=7d9f' : ''}
Annotations:      <none>
Status:           ${/Running|Last State/.test(state) ? 'Running' : 'Pending'}
${owned ? 'Controlled By:    ReplicaSet/web-7d9f\n' : ''}Containers:
${container({ mount: volume && '/data from data (rw)', ...app })}${others}Conditions:
  Type           Status
${conditions}
Volumes:${volume ? `\n  data:\n${volume}` : '         <none>'}
QoS Class:       Burstable
Node-Selectors:  <none>
Tolerations:     node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                 node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
${eventsSection(...events)}`;
}

export const HEALTHY = describePod({ name: 'api', state: RUNNING, ready: true });

const IMAGE = '"docker.io/shop/app:1"';

/** By the cause that each must give. */
export const FAULTS = {
  SecretMissing: {
    state: waiting('ContainerCreating'),
    volume: '    Type:        Secret (a volume populated by a Secret)\n    SecretName:  tls\n    Optional:    false',
    events: [['FailedMount', 'kubelet', 'MountVolume.SetUp failed for volume "data" : secret "tls" not found']],
  },
  ImageNotFound: {
    state: waiting('ImagePullBackOff'),
    events: [
      [
        'Failed',
        'kubelet',
        `Failed to pull image "shop/app:1": rpc error: code = NotFound desc = failed to pull and unpack image ${IMAGE}: failed to resolve reference ${IMAGE}: docker.io/shop/app:1: not found`,
      ],
    ],
  },
  InsufficientResources: {
    events: [
      [
        'FailedScheduling',
        'default-scheduler',
        '0/3 nodes are available: 3 Insufficient memory. preemption: 0/3 nodes are available: 3 No preemption victims found for incoming pod.',
      ],
    ],
  },
  KeyMissing: {
    state: waiting('CreateContainerConfigError'),
    env: "DATABASE_PASSWORD:  <set to the key 'password' in secret 'database-login'>  Optional: false",
    events: [['Failed', 'kubelet', "Error: couldn't find key password in Secret shop/database-login"]],
  },
  ContainerOOMKilled: {
    state: crashed('OOMKilled', 137),
    events: [['BackOff', 'kubelet', 'Back-off restarting failed container app']],
  },
};

export const PASTES = {
  clean: (text) => text,
  'after a prompt': (text) => `dev@laptop:~$ kubectl describe pod web -n shop\n${text}dev@laptop:~$ `,
  "after PowerShell's prompt, with CRLF": (text) =>
    `PS C:\\dev> kubectl describe pod web\n${text}`.replaceAll('\n', '\r\n'),
  indented: (text) => text.replace(/^./gm, '    $&'),
  'indented but for its first line': (text) => text.replace(/^./gm, '    $&').trimStart(),
  quoted: (text) => text.replace(/^./gm, '> $&'),
  'quoted twice': (text) => text.replace(/^/gm, '> > '),
  fenced: (text) => `\`\`\`console\n${text}\`\`\`\n`,
  "in a chat's fence": (text) => `\`\`\`${text.trimEnd()}\`\`\``,
  'between sentences': (text) => `Hello,\n\nthis does not start:\n\n${text}\nAny ideas?\n`,
  'with tabs': (text) => text.replace(/(?<=\S) {2,}/g, '\t'),
  'with non-breaking spaces': (text) => text.replace(/ {2,}/g, (gap) => '\u00a0'.repeat(gap.length)),
  'with colours': (text) => text.replace(/^( *)(\w+:)/gm, '$1\u001b[33m$2\u001b[0m'),
  'with curly quotes': (text) => text.replace(/"([^"\n]*)"/g, '“$1”').replaceAll("'", '’'),
  'with single spaces': (text) => text.replace(/ {2,}/g, ' '),
  'with a blank line after each': (text) => text.replaceAll('\n', '\n\n'),
  unindented: (text) => text.replace(/^ +/gm, ''),
  'wrapped at words': (text) =>
    text.replace(/^.{81,}/gm, (line) => line.replace(/(.{1,80})(?: |$)/g, '$1\n').trimEnd()),
  'wrapped by a terminal': (text) => text.replace(/.{80}(?=.)/g, '$&\n'),
};
