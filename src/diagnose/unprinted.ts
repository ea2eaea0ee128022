import type { Cluster } from '../cluster/cluster.ts';
import { itemsOf } from '../cluster/cluster.ts';
import { gather } from '../collections.ts';
import { label } from '../kube/kinds.ts';
import type { AnyObject, Workload } from '../kube/objects.ts';
import { holds, isKind } from '../kube/objects.ts';
import { isFinished } from '../kube/pods.ts';
import { isPrinted, MAY_BE_REFUSED } from '../kube/printed.ts';
import { selects } from '../kube/selectors.ts';
import { outdatedReplicas, templateOf } from '../kube/workloads.ts';
import type { Selection } from './selection.ts';

/** What `kubectl describe` leaves open about an object in which it shows no fault, as a sentence without its full stop. */
export function leftOpenByText(object: AnyObject | undefined): string | undefined {
  if (!object || !isPrinted(object)) return undefined;
  const name = label(object);
  if (isKind(object, 'Pod') && isFinished(object))
    return `${name} has finished, and the text does not show whether a finalizer holds it`;
  if (isKind(object, 'CronJob')) return `the text does not show whether ${name} runs on time`;
  if (isKind(object, 'DaemonSet') && outdatedReplicas(object) > 0)
    return `${name} has old pods, and the text does not show its update strategy`;
  if (isKind(object, 'DaemonSet') && holds(object, MAY_BE_REFUSED.type))
    return `the last pod of ${name} was refused, and the text does not show whether it is still wanted`;
  const strategy = isKind(object, 'StatefulSet') ? object.spec?.updateStrategy : undefined;
  const mayHoldBack = strategy?.type === 'OnDelete' || Boolean(strategy?.rollingUpdate?.partition);
  return mayHoldBack ? `the text does not show whether the update strategy of ${name} holds old pods back` : undefined;
}

const MAY_BE_HELD = ['StatefulSet', 'DaemonSet'] as const;

/** The same for a scan, which looks for rollouts that are held back. */
export function leftOpenInScan(cluster: Cluster, { namespace, labels = {} }: Selection): Promise<string[]> {
  return gather([...MAY_BE_HELD], async (kind) =>
    itemsOf<Workload>(await cluster.list(kind, { namespace, keep: 'suspects' }))
      .filter((workload) => selects(labels, templateOf(workload)?.metadata?.labels))
      .flatMap((workload) => leftOpenByText(workload) ?? []),
  );
}
