import { causes } from '../causes/cloud-identity.ts';
import { itemsOf, valueOf } from '../cluster/cluster.ts';
import { remember } from '../collections.ts';
import type { Cloud, Clue, FailureClue } from '../evidence/clues/clue.ts';
import { readLog, readMessage } from '../evidence/clues/index.ts';
import type { Context } from '../evidence/context.ts';
import type { Evidence } from '../evidence/evidence.ts';
import { seenIn } from '../evidence/evidence.ts';
import { lastRunText } from '../evidence/logs.ts';
import { ownerOf } from '../evidence/owners.ts';
import type { Wording } from '../evidence/wording.ts';
import { isWordedAs } from '../evidence/wording.ts';
import type { Action, Fix } from '../fixes/action.ts';
import { changeSpec, doing } from '../fixes/action.ts';
import { label } from '../kube/kinds.ts';
import type { Container, Node, ObjectOf, Pod, Ref } from '../kube/objects.ts';
import { isKind, namespaceOf } from '../kube/objects.ts';
import { allContainers, containerStatus, isReady, lastTermination } from '../kube/pods.ts';
import { timeOf } from '../kube/time.ts';
import { isTypo, nearest } from '../words.ts';
import type { Finding } from './finding.ts';
import { changeEach, withRoots } from './tree.ts';

type CloudClue = Clue<'cloud-denied' | 'cloud-credentials'>;

/** A failed call to a cloud's API, with all that decides which identity the caller has. */
export interface CloudCall {
  /** Its pod is the caller, which may be a controller that acts for the stuck pod. */
  context: Context;
  container: Container;
  clue?: CloudClue;
  /** The end of the log, or the message. */
  text: string;
  accountRef: Ref;
  /** Each is undefined if it cannot be read. */
  account?: ObjectOf<'ServiceAccount'>;
  node?: Node;
}

export type IdentityRoot = Pick<Finding, 'cause' | 'message' | 'fixes'> & Partial<Finding>;

export interface CloudRules {
  cloud: Cloud;
  /** Failures of identity that are no clue, since only this cloud's integration can make sense of them. */
  wordings: Wording[];
  explain(call: CloudCall): IdentityRoot | undefined | Promise<IdentityRoot | undefined>;
}

/** The failing container, or else the Ready pod of a driver or controller that the finding waits for. */
function callerOf({ pod }: Context, { container: name, waitsFor = [] }: Finding): [Pod, Container] | undefined {
  const own = allContainers(pod.spec).find((each) => each.name === name);
  if (own) return [pod, own];
  const [agent] = waitsFor.flatMap((each) =>
    'metadata' in each && isKind(each, 'Pod') && isReady(each) ? [each] : [],
  );
  // A webhook gives every container of a pod the same identity.
  return agent?.spec.containers[0] && [agent, agent.spec.containers[0]];
}

const isOf =
  (cloud: Cloud) =>
  (clue: FailureClue): clue is CloudClue =>
    (clue.kind === 'cloud-denied' || clue.kind === 'cloud-credentials') &&
    clue.cloud === cloud &&
    clue.standing !== 'survived';

/** The three clouds' integrations each ask, and a log is read once. */
const readings = new WeakMap<Evidence[], Promise<{ text: string; clues: FailureClue[] }>>();

function whatWasSaid(
  context: Context,
  { evidence, container, cause }: Finding,
): Promise<{ text: string; clues: FailureClue[] }> {
  return remember(readings, evidence, async () => {
    const status = container === undefined ? undefined : containerStatus(context.pod, container);
    // Such a finding has read that log already.
    if (status && ['ContainerCrashing', 'InitFailed'].includes(cause.name)) {
      const text = await lastRunText(context, status);
      return { text, clues: readLog(text, timeOf(lastTermination(status)?.finishedAt)).clues };
    }
    return {
      text: evidence.map(({ text }) => text).join('\n'),
      clues: evidence.flatMap(({ text }) => readMessage(text)),
    };
  });
}

async function rootOf(stuck: Context, finding: Finding, rules: CloudRules): Promise<Finding | undefined> {
  // Their evidence is the kubelet's, and no call of the program. Reading it would compile every wording.
  const caller = ['images', 'secrets'].includes(finding.cause.check) ? undefined : callerOf(stuck, finding);
  if (!caller) return undefined;
  const [pod, container] = caller;
  const { text, clues } = await whatWasSaid(stuck, finding);
  const ours = clues.filter(isOf(rules.cloud));
  // A chain of credential providers ends with a summary that says less than the refusal inside it.
  const clue = ours.find((each) => each.kind === 'cloud-credentials' && each.why === 'rejected') ?? ours[0];
  const quote = clue?.text ?? finding.evidence.findLast((each) => isWordedAs(rules.wordings, each.text))?.text;
  if (quote === undefined) return undefined;
  const accountRef = {
    kind: 'ServiceAccount',
    namespace: namespaceOf(pod),
    name: pod.spec.serviceAccountName ?? 'default',
  };
  const own = stuck.cluster.get('ServiceAccount', accountRef.name, accountRef.namespace);
  // The annotation may be on another account.
  stuck.optional.prefetch((cluster) => cluster.list('ServiceAccount', { namespace: accountRef.namespace }));
  const [account, node] = await Promise.all([
    own.then(valueOf),
    pod.spec.nodeName ? stuck.optional.get('Node', pod.spec.nodeName).then(valueOf) : undefined,
  ]);
  const tail = `${quote}\n${text.slice(-3000)}`;
  const root = await rules.explain({
    context: { ...stuck, pod },
    container,
    clue,
    text: tail,
    accountRef,
    account,
    node,
  });
  return root && { object: accountRef, timing: 'now', evidence: [seenIn(pod, quote)], ...root };
}

/** That a metadata address does not answer is only the symptom. Any other confirmed root, such as a NetworkPolicy, stands. */
const isWeak = ({ cause, certainty }: Finding): boolean => certainty === 'likely' || cause.name === 'HostUnreachable';

/** For an integration's `refine`. */
export const tracingIdentity =
  (rules: CloudRules) =>
  (context: Context, findings: Finding[]): Promise<Finding[]> => {
    const roots = new Set(withRoots(findings.flatMap(({ because = [] }) => because)).map(({ evidence }) => evidence));
    return changeEach(findings, async (finding) => {
      const isContainersRoot = finding.container !== undefined && roots.has(finding.evidence);
      if (isContainersRoot || !(finding.because ?? []).every(isWeak)) return finding;
      const root = await rootOf(context, finding, rules);
      return root ? { ...finding, because: [root] } : finding;
    });
  };

export const variableOf = ({ container }: CloudCall, name: string): NonNullable<Container['env']>[number] | undefined =>
  container.env?.find((each) => each.name === name);

/** Where a variable's value is kept, to follow "Replace it in". */
export function homeOf(call: CloudCall, name: string): string {
  const key = variableOf(call, name)?.valueFrom?.secretKeyRef;
  return key ? `Secret ${key.name ?? ''}` : `the source of ${name}`;
}

/** The subject of the pod's tokens, which the cloud must be told to trust. */
export const subjectOf = ({ accountRef: { namespace = '', name } }: CloudCall): string =>
  `system:serviceaccount:${namespace}:${name}`;

/** An identity is given to a pod only when it is created. */
export const replacePods = ({ context }: CloudCall): Action => ({
  type: 'restart',
  risk: 'disruptive',
  pod: context.pod,
});

/** The ways in which the annotation that ties an account to an identity is there, but not where it counts. */
export async function misplacedAnnotation(call: CloudCall, key: string): Promise<IdentityRoot | undefined> {
  const { context, account, accountRef } = call;
  const { pod, optional } = context;
  if (!account) return undefined;
  const [{ ref, workload }, accounts] = await Promise.all([
    ownerOf(optional, pod),
    optional.list('ServiceAccount', { namespace: accountRef.namespace }),
  ]);
  const own = account.metadata.annotations ?? {};
  const misspelt = Object.keys(own).find((each) => isTypo(each.replace('/', '.'), key.replace('/', '.')));
  const stray = [pod, workload].find((each) => each?.metadata.annotations?.[key]);
  const value = misspelt ? own[misspelt] : stray?.metadata.annotations?.[key];
  // The default account is every other pod's too.
  if (value && (misspelt ?? accountRef.name !== 'default'))
    return {
      cause: causes.CloudIdentityMissing,
      message: misspelt
        ? `its annotation ${misspelt} is a typo for ${key}`
        : `the annotation ${key} is on ${label(stray ?? ref)}, but counts only on the service account`,
      fixes: [
        doing(
          'Annotate the account, and replace the pods.',
          { type: 'annotate', risk: 'safe', object: account, values: { [key]: value } },
          replacePods(call),
        ),
      ],
    };
  const meant = itemsOf(accounts).find(
    ({ metadata }) => metadata.annotations?.[key] && (metadata.name === ref.name || nearest(ref.name, [metadata.name])),
  )?.metadata.name;
  if (accountRef.name !== 'default' || !meant) return undefined;
  const precondition = `The account ${meant} was made for this workload.`;
  return {
    cause: causes.CloudIdentityMissing,
    object: ref,
    certainty: 'likely',
    message: `it runs as the account "default", which has no ${key}; the account "${meant}" has one`,
    fixes: [
      changeSpec(
        context,
        `Run it as ${meant}`,
        { risk: 'disruptive', precondition },
        (spec) => void (spec.serviceAccountName = meant),
      ),
    ],
  };
}

/** Ties the account to an identity that the reader names. */
export function annotateAccount(call: CloudCall, summary: string, values: Record<string, string>): Fix {
  const isShared = call.accountRef.name === 'default';
  const precondition = isShared
    ? 'Every pod that uses the default account may have that identity. If not, give this one its own account.'
    : undefined;
  return doing(
    summary,
    { type: 'annotate', risk: 'safe', precondition, object: call.account ?? call.accountRef, values },
    replacePods(call),
  );
}
