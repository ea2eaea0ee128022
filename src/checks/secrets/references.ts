import type { Outcome } from '../../cluster/cluster.ts';
import { isSurelyAbsent } from '../../cluster/cluster.ts';
import { gather, groupBy, unique, uniqueBy } from '../../collections.ts';
import type { Context } from '../../evidence/context.ts';
import { isUnlisted } from '../../evidence/names.ts';
import { variableFailures, volumeFailures } from '../../evidence/reference-errors.ts';
import type { Finding } from '../../findings/finding.ts';
import { namespaceOf } from '../../kube/objects.ts';
import { isPartlyPrinted } from '../../kube/printed.ts';
import type { Reference } from '../../kube/references.ts';
import { referencesIn } from '../../kube/references.ts';
import type { Dependency, Source } from './dependency.ts';
import { keysLackingIn, whereItBlocks } from './dependency.ts';
import { missingKeys } from './missing-keys.ts';
import { missingObject } from './missing-object.ts';

async function read({ cluster, optional }: Context, { object, failures }: Dependency): Promise<Outcome<Source>> {
  const notFound = failures.filter(({ key }) => key === undefined);
  const unlisted = notFound.length > 0 ? isUnlisted(optional, object) : undefined;
  // One that only an event reports has been asked for already.
  if (notFound.some(({ container }) => container) && (await unlisted))
    return { state: 'absent', certainty: 'confirmed' };
  return cluster.get(object.kind, object.name, object.namespace);
}

/** The object decides where it can be read, since the kubelet's message outlives its fault. */
async function examine(context: Context, dependency: Dependency): Promise<Finding[]> {
  const { references, failures } = dependency;
  const outcome = await read(context, dependency);
  if (outcome.state === 'found') {
    const source = outcome.value;
    // Pasted text may end before the last key, so the kubelet's word decides.
    const isLacking = (key: string): boolean => !isPartlyPrinted(source) || failures.some((each) => each.key === key);
    // What a controller is yet to create has keys that nobody knows.
    return source.data
      ? missingKeys(context, dependency, keysLackingIn(source, references).filter(isLacking), source)
      : [];
  }
  const keys = unique(failures.flatMap(({ key }) => key ?? []));
  if (keys.length > 0 && !isSurelyAbsent(outcome)) return missingKeys(context, dependency, keys);
  if (outcome.state === 'unknown' && failures.length === 0) return [];
  return [await missingObject(context, dependency, outcome.state === 'absent' ? outcome.certainty : undefined)];
}

export async function missingReferences(context: Context): Promise<Finding[]> {
  const { pod, optional } = context;
  const references = referencesIn(pod.spec);
  const namespace = namespaceOf(pod);
  const ofVariables = variableFailures(pod);
  // A scan's table has no place for advice.
  const isShown = (uses: Reference[]): boolean =>
    context.origin !== 'cluster' || context.showsFixes || whereItBlocks(pod, uses).step !== 'advice';
  // Asked for now, so that they do not wait for the events.
  for (const { kind, name } of references.filter((reference) => isShown([reference]))) {
    const isNotFound = ofVariables.some((each) => each.kind === kind && each.name === name && !each.key);
    void (isNotFound
      ? optional.listObjects({ kind }, { namespace, keep: 'metadata' })
      : optional.get(kind, name, namespace));
  }
  const byVolume = groupBy(references, ({ volume }) => volume);
  const failures = [...(await volumeFailures(context)), ...ofVariables].map((failure) => {
    const owner = byVolume
      .get(failure.volume)
      ?.find(({ kind, keys }) => kind === failure.kind && keys.includes(failure.key ?? ''));
    return { ...failure, name: failure.name ?? owner?.name ?? failure.volume ?? '' };
  });
  const idOf = ({ kind, name }: { kind: string; name: string }): string => `${kind}/${name}`;
  const [referencesTo, failuresOf] = [groupBy(references, idOf), groupBy(failures, idOf)];
  const dependencies = uniqueBy([...references, ...failures], idOf).map(({ kind, name }): Dependency => ({
    object: { kind, namespace, name },
    references: referencesTo.get(idOf({ kind, name })) ?? [],
    failures: failuresOf.get(idOf({ kind, name })) ?? [],
  }));
  return gather(
    dependencies.filter((each) => each.failures.length > 0 || isShown(each.references)),
    (dependency) => examine(context, dependency),
  );
}
