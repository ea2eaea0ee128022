import { causes } from '../../causes/scheduling.ts';
import { absenceIn, isComplete } from '../../cluster/cluster.ts';
import { groupBy, lowest, uniqueBy } from '../../collections.ts';
import type { Context } from '../../evidence/context.ts';
import { sourceOf } from '../../evidence/owners.ts';
import { isWordedAs } from '../../evidence/wording.ts';
import type { Finding } from '../../findings/finding.ts';
import { label } from '../../kube/kinds.ts';
import type { Node } from '../../kube/objects.ts';
import { isPartlyPrinted, isPrinted } from '../../kube/printed.ts';
import { wantsNode } from '../../kube/selectors.ts';
import { selectedNode } from '../../kube/storage.ts';
import { isPreemption } from './daemon-fixes.ts';
import type { CycleState, Nodes, Rejection } from './filter.ts';
import { isFullyKnown } from './filter.ts';
import type { FitError } from './fit-error.ts';
import type { FilterResults } from './fit.ts';
import {
  distanceOf,
  feasibleNodes,
  findNodesThatFit,
  looksAround,
  mindingNominated,
  readCycleState,
  runFilters,
} from './fit.ts';
import { NO_NODES_FIXES } from './fixes.ts';
import { SAID } from './reason-wordings.ts';
import { asReported, meaningsIn } from './reported.ts';
import { smallestChanges } from './smallest-change.ts';

/** Nodes that each have a taint of their own would otherwise fill the screen. */
const MOST_PER_CAUSE = 5;
const MANY_NODES = 20;
const FULL = [causes.InsufficientResources, causes.TooManyPods];

async function blameClosest(context: Context, { state, fits }: FilterResults): Promise<Finding[]> {
  const closest = lowest(fits, distanceOf);
  const changes = await smallestChanges(context, state, closest);
  const met = new Map<string, { rejection: Rejection; nodes: Nodes }>();
  for (const { node, rejections } of closest)
    for (const rejection of rejections) {
      const group = met.get(rejection.reason);
      if (group) group.nodes.push(node);
      else met.set(rejection.reason, { rejection, nodes: [node] });
    }
  const shared = [...met].map(([reason, group]) => ({
    ...group,
    change: changes.find(({ removes }) => removes.some((each) => each.reason === reason)),
  }));
  const rank = ({ change }: (typeof shared)[number]): number =>
    change?.isEnough ? changes.indexOf(change) : changes.length;
  const shown = [
    ...groupBy(
      shared.toSorted((a, b) => rank(a) - rank(b)),
      ({ rejection }) => rejection.cause,
    ).values(),
  ];
  const findings = await Promise.all(
    shown
      .flatMap((ofCause) => ofCause.slice(0, MOST_PER_CAUSE))
      .map(async ({ rejection, nodes, change }): Promise<Finding> => {
        const explanation = await rejection.explain(nodes, context);
        // A DaemonSet's pod is better given room than cut to the size of its fullest node.
        const isSecond = change?.isDrastic === true || explanation.fixes.slice(0, 1).some(isPreemption);
        const fixes = change ? explanation.fixes.toSpliced(isSecond ? 1 : 0, 0, change.fix) : explanation.fixes;
        return { cause: rejection.cause, ...explanation, fixes };
      }),
  );
  // Replicas' anti-affinity holds both ways, but is one fault.
  return uniqueBy(findings, ({ cause, object, aspect, volume }) =>
    [cause.name, label(object), object.namespace, aspect, volume].join(),
  );
}

/**
 * Pasted text has no affinity, and so cannot tell which nodes the pod wants, or that one would take it. What the nodes
 * show counts only where the scheduler says so too.
 */
async function fromPrinted(context: Context, state: CycleState, fitError: FitError | undefined): Promise<Finding[]> {
  if (!fitError) return [];
  const reported = await asReported(context, fitError);
  if (isPartlyPrinted(context.pod)) return reported;
  const result = await findNodesThatFit(context.cluster, state, true);
  const found = feasibleNodes(result.fits).length > 0 ? [] : await blameClosest(context, result);
  const stated = new Set(reported.map(({ cause }) => cause));
  const isByAffinity = stated.has(causes.NodeSelectorMismatch) && !context.pod.spec.nodeSelector;
  if (isByAffinity || found.length === 0 || found.some(({ cause }) => !stated.has(cause))) return reported;
  return found.map((finding) => ({ ...finding, evidence: [...finding.evidence, fitError.evidence] }));
}

/**
 * The nodes that the pod could have but for their pods, if the scheduler finds just those too full, and they are many.
 * Reading their pods would add only how much is free, which a scan's row can do without.
 */
function manyFullNodes(state: CycleState, fitError: FitError): Node[] | undefined {
  const { pod, nodes: all } = state;
  const open = meaningsIn(pod, fitError).filter(({ isOfNode }) => !isOfNode);
  if (fitError.total !== all.length || looksAround(pod) || open.some(({ cause }) => !FULL.includes(cause)))
    return undefined;
  const nodes = feasibleNodes(
    runFilters(
      state,
      all.filter((node) => wantsNode(pod.spec, node)),
    ),
  );
  // A node that lacks two things is counted for each, so only a reason that holds for all of them shows that none fits.
  return nodes.length >= MANY_NODES && open.some((reason) => reason.nodes === nodes.length) ? nodes : undefined;
}

/** Why no node takes the pod: from the objects where they show it, else from the scheduler's message. */
export async function placement(context: Context, fitError: FitError | undefined): Promise<Finding[]> {
  const { cluster, pod } = context;
  const [listing, state] = await Promise.all([cluster.list('Node'), readCycleState(context)]);
  const seen = state?.nodes.length ?? 0;
  const hasAll = isComplete(listing) || seen >= (fitError?.total ?? Infinity);
  if (!state || (!hasAll && fitError?.total)) return fitError ? asReported(context, fitError) : [];
  if (seen === 0) {
    const certainty = absenceIn(listing);
    if (!certainty) return fitError ? asReported(context, fitError) : [];
    const evidence = [{ source: 'nodes', text: 'the list is empty' }];
    return [
      {
        cause: causes.NoNodes,
        object: sourceOf(pod),
        certainty,
        message: 'the cluster has no nodes',
        evidence,
        fixes: NO_NODES_FIXES,
      },
    ];
  }
  if (isPrinted(pod)) return fromPrinted(context, state, fitError);
  const full = fitError && !context.showsFixes && manyFullNodes(state, fitError);
  if (fitError && full) return asReported(context, fitError, full);
  const isRefused = Boolean(fitError?.reasons.length);
  const readsAll = context.showsEveryNode || isWordedAs(SAID.existingAntiAffinity, fitError?.evidence.text ?? '');
  let result = await findNodesThatFit(cluster, state, readsAll);
  if (fitError && feasibleNodes(result.fits).length > 0) {
    if (isRefused) result = await findNodesThatFit(cluster, state, true);
    else if (!readsAll && state.storage.unready.length === 0) result = await mindingNominated(cluster, result);
  }
  const room = feasibleNodes(result.fits);
  // The scheduler has since chosen a node, and leaves its old message while it waits for a volume there.
  if (room.length > 0 && state.storage.late.some(({ claim }) => selectedNode(claim))) return [];
  if (room.length > 0) return fitError ? asReported(context, fitError, room, isFullyKnown(result.state)) : [];
  return (await blameClosest(context, result)).map((finding) => ({
    ...finding,
    ...(!hasAll && { certainty: 'likely' }),
    evidence: [...finding.evidence, ...(fitError && isRefused ? [fitError.evidence] : [])],
  }));
}
