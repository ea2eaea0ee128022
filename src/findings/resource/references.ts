import { causes } from '../../causes/resources.ts';
import { causes as secretCauses } from '../../causes/secrets.ts';
import { valueOf } from '../../cluster/cluster.ts';
import { gather, uniqueBy } from '../../collections.ts';
import { readMessage } from '../../evidence/clues/index.ts';
import type { ObjectContext } from '../../evidence/context.ts';
import type { LoggedFailure } from '../../evidence/controllers.ts';
import { textOf } from '../../evidence/health.ts';
import { hasName } from '../../evidence/names.ts';
import type { SpecField } from '../../evidence/spec-fields.ts';
import { isOutput, specFields } from '../../evidence/spec-fields.ts';
import type { Wording } from '../../evidence/wording.ts';
import { matchWording } from '../../evidence/wording.ts';
import { ADD_ON_GROUPS } from '../../kube/discovery.ts';
import { groupKindOf, label } from '../../kube/kinds.ts';
import type { AnyObject, Ref } from '../../kube/objects.ts';
import { idOf } from '../../kube/objects.ts';
import { explainLog } from '../container/roots/index.ts';
import type { Finding } from '../finding.ts';
import { createFix } from '../missing-reference.ts';
import type { Statement } from './statements.ts';
import { quoteOf } from './statements.ts';

export const NOT_FOUND: Wording[] = [
  {
    pattern: /from namespace "(?<namespace>[^"]{1,63})": (?<kind>secret)s? "(?<name>[^"]{1,253})" not found/i,
    example: 'cannot get Kubernetes secret "aws" from namespace "shop": secrets "aws" not found',
    source: 'External Secrets, runtime/esutils/resolvers/secret_ref.go',
  },
  {
    pattern: /\b(?<kind>secret|configmap)s? "(?<name>[^"]{1,253})" not found/i,
    example: 'Error getting keypair for CA issuer: secrets "ca" not found',
    source: 'Kubernetes apimachinery, pkg/api/errors/errors.go',
  },
];

/** A Secret or ConfigMap that the controller says it cannot find, unless it has been made since. */
export async function missingInput(
  { optional }: ObjectContext,
  object: AnyObject,
  statements: Statement[],
  usualNamespace: () => string | undefined | Promise<string | undefined>,
): Promise<Finding | undefined> {
  const statement = statements.find(({ text, whole = text }) => matchWording(NOT_FOUND, whole));
  const groups = statement && matchWording(NOT_FOUND, statement.whole ?? statement.text);
  if (!statement || !groups?.name) return undefined;
  const { name } = groups;
  const kind = groups.kind?.toLowerCase() === 'secret' ? 'Secret' : 'ConfigMap';
  const fields = specFields(object).filter(({ value }) => value === name);
  const namespace = groups.namespace ?? textOf(fields[0]?.siblings.namespace) ?? (await usualNamespace());
  if (!namespace || fields.some(isOutput)) return undefined;
  const outcome = await optional.get(kind, name, namespace);
  if (outcome.state === 'found') return undefined;
  const missing = { kind, namespace, name };
  const keys = fields.flatMap(({ siblings }) => textOf(siblings.key) ?? []);
  return {
    cause: kind === 'Secret' ? secretCauses.SecretMissing : secretCauses.ConfigMapMissing,
    object: missing,
    certainty: outcome.state === 'absent' ? 'confirmed' : 'likely',
    message: `${kind} ${name} does not exist in namespace ${namespace}, but is needed by ${label(object)}`,
    evidence: [quoteOf(statement)],
    fixes: [{ ...createFix(missing, keys), summary: `Create it in namespace ${namespace}.` }],
  };
}

/** Of the clues in a controller's log, only this one is surely about the controller's own pod. */
export async function refusedByApi(context: ObjectContext, lines: LoggedFailure[]): Promise<Finding[]> {
  const refusal = lines.find(({ clues }) => clues.some(({ kind }) => kind === 'api-forbidden'));
  const container = refusal?.pod.spec.containers.find(({ name }) => name === refusal.container);
  if (!refusal || !container) return [];
  const asPod = { ...context, pod: refusal.pod, origin: 'cluster', showsEveryNode: false, showsFixes: false } as const;
  return (await explainLog(asPod, container, refusal.text)).roots;
}

/** `issuerRef: {name}`, `clusterName` and the like: the kind is stated beside the name, or is in the field's own name. */
async function referentOf(
  { optional }: ObjectContext,
  object: AnyObject,
  { path, value, siblings }: SpecField,
): Promise<Ref | undefined> {
  const stem = /(?:^|\.)(\w{1,63}?)(?:Ref\.name|Ref|\.name|Name)$/.exec(path)?.[1];
  if (!stem) return undefined;
  const isNested = path.endsWith('.name');
  const kind = ((isNested ? textOf(siblings.kind) : undefined) ?? stem).toLowerCase();
  const served = valueOf(await optional.discover(ADD_ON_GROUPS))?.resources ?? [];
  const kinds = served.filter((each) => each.kind.toLowerCase() === kind);
  const group = textOf(siblings.group) ?? textOf(siblings.apiGroup) ?? groupKindOf(object).group;
  const resource =
    kinds.find((each) => each.group === group) ?? (kinds.length === 1 && siblings.kind ? kinds[0] : undefined);
  if (!resource) return undefined;
  const namespace = resource.namespaced ? (textOf(siblings.namespace) ?? object.metadata.namespace) : undefined;
  return { group: resource.group, kind: resource.kind, ...(namespace && { namespace }), name: value };
}

const missingReferent = (object: AnyObject, ref: Ref, certainty: Finding['certainty'], said: Statement[]): Finding => ({
  cause: causes.ReferenceMissing,
  object: ref,
  certainty,
  message: `${ref.kind} ${ref.name} does not exist${ref.namespace ? ` in namespace ${ref.namespace}` : ''}, but ${label(object)} names it`,
  evidence: said.map(quoteOf),
  fixes: [{ summary: `Create the ${ref.kind} "${ref.name}", or correct that name in ${label(object)}.` }],
});

/** The custom resources that its spec names, and that its controller's words blame by name or kind. */
export async function blamedReferents(
  context: ObjectContext,
  object: AnyObject,
  statements: Statement[],
): Promise<{ missing: Finding[]; present: AnyObject[] }> {
  const refs = await gather(
    specFields(object).filter((field) => !isOutput(field)),
    async (field) => [(await referentOf(context, object, field)) ?? []].flat(),
  );
  const blaming = ({ kind, name }: Ref): Statement | undefined =>
    statements.find(({ text }) => hasName(text, name) || text.toLowerCase().includes(kind.toLowerCase()));
  const blamed = uniqueBy(refs, idOf).filter((ref) => idOf(ref) !== idOf(object) && blaming(ref));
  const outcomes = await Promise.all(
    blamed.slice(0, 4).map(async (ref) => ({ ref, outcome: await context.cluster.getObject(ref) })),
  );
  return {
    present: outcomes.flatMap(({ outcome }) => valueOf(outcome) ?? []),
    missing: outcomes.flatMap(({ ref, outcome }): Finding[] =>
      outcome.state === 'absent' ? [missingReferent(object, ref, outcome.certainty, [blaming(ref) ?? []].flat())] : [],
    ),
  };
}

export const REFERENT_NOT_FOUND: Wording[] = [
  {
    pattern: /\b(?<kind>[A-Z]\w{1,62})\.(?<group>[a-z\d.-]{1,253}) "(?<name>[^"]{1,253})" not found/,
    example: 'could not get ClusterSecretStore "vault", ClusterSecretStore.external-secrets.io "vault" not found',
    source: 'controller-runtime, pkg/cache/internal/cache_reader.go',
  },
];

/** A custom resource that its spec names and its controller cannot find, where we cannot look for ourselves. */
export function unseenReferents(
  { optional }: ObjectContext,
  object: AnyObject,
  statements: Statement[],
): Promise<Finding[]> {
  const said = statements.flatMap((statement) => {
    const { kind, group, name } = matchWording(REFERENT_NOT_FOUND, statement.whole ?? statement.text) ?? {};
    const isNamed = specFields(object).some((field) => field.value === name && !isOutput(field));
    return kind && name && isNamed ? [{ statement, ref: { group, kind, name } }] : [];
  });
  return gather(said.slice(0, 1), async ({ statement, ref }): Promise<Finding[]> => {
    const { state } = await optional.getObject({ ...ref, namespace: object.metadata.namespace });
    return state === 'found' || state === 'absent' ? [] : [missingReferent(object, ref, 'likely', [statement])];
  });
}

/** The Services of this cluster that the controller says it cannot reach. */
export function unreachedServices(statements: Statement[]): Ref[] {
  const services = statements.flatMap(({ text, whole = text }) => {
    const isUnreached = readMessage(text).some(({ kind }) => kind === 'cannot-connect');
    const [, name, namespace] = /\/\/([a-z\d-]{1,63})\.([a-z\d-]{1,63})\.svc\b/.exec(whole) ?? [];
    return isUnreached && name ? [{ kind: 'Service', namespace, name }] : [];
  });
  return uniqueBy(services, idOf);
}
