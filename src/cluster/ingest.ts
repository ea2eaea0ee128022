import { isRecord } from '../collections.ts';
import type { GroupKind } from '../kube/kinds.ts';
import { builtInKind, kindId, RESOURCES } from '../kube/kinds.ts';
import type { AnyObject, CustomObject, Kind, KubeObject } from '../kube/objects.ts';
import { isWorkloadKind } from '../kube/workloads.ts';
import { reduceConfigMap, reduceSecret } from './secrets/reduce.ts';

export class MalformedObject extends Error {}

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

/** Their keys are the user's, so they say nothing about the shape of the values. */
const STRING_MAPS = words(
  'labels annotations matchLabels parameters volumeAttributes options attachmentMetadata disruptedPods',
);
const OBJECT_LISTS = words(
  `containers initContainers volumes env envFrom volumeMounts ports tolerations taints containerStatuses
   initContainerStatuses ownerReferences imagePullSecrets topologySpreadConstraints nodeSelectorTerms matchExpressions
   volumeClaimTemplates`,
);
const OBJECTS = words('metadata spec template');
/** Text that YAML reads as a number or a boolean once it has lost its quotes. */
const TEXTS = words('name key value values nodeName claimName secretName image command args message');

const asText = (value: unknown): unknown =>
  typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;

/** A Service's `selector` and a pod's `nodeSelector` are plain maps; those of other kinds have a structure. */
function isStringMap(key: string, value: Record<string, unknown>): boolean {
  const isStructured = ['matchLabels', 'matchExpressions', 'nodeSelectorTerms'].some((field) => field in value);
  return STRING_MAPS.has(key) || ((key === 'selector' || key === 'nodeSelector') && !isStructured);
}

function stringify(map: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(map)) {
    if (typeof value !== 'string') map[key] = value === null ? '' : JSON.stringify(value);
  }
}

function checkShape(key: string, value: unknown, parent: string): void {
  const isList = OBJECT_LISTS.has(key) || (key === 'conditions' && parent === 'status');
  if (isList && !(Array.isArray(value) && value.every((item) => item === null || isRecord(item))))
    throw new MalformedObject(`"${key}" must be a list of objects`);
  if (OBJECTS.has(key) && !isRecord(value)) throw new MalformedObject(`"${key}" must be an object`);
}

/** To Kubernetes, null is the same as absent. Removing it here spares every check the difference. */
function tidy(record: Record<string, unknown>, parent: string): void {
  for (const key in record) {
    const value = record[key];
    if (value === null) {
      Reflect.deleteProperty(record, key);
      continue;
    }
    checkShape(key, value, parent);
    if (Array.isArray(value)) {
      const items: unknown[] = value.includes(null) ? value.filter((item) => item !== null) : value;
      record[key] = TEXTS.has(key) ? items.map(asText) : items;
      for (const item of items) if (isRecord(item)) tidy(item, key);
    } else if (isRecord(value)) {
      if (isStringMap(key, value)) stringify(value);
      else tidy(value, key);
    } else if (typeof value === 'boolean' && key === 'status' && parent === 'conditions') {
      record[key] = value ? 'True' : 'False';
    } else if (typeof value !== 'string' && TEXTS.has(key) && parent !== '') record[key] = asText(value);
  }
}

type Fields = Record<string, unknown>;

/** The kinds that a fix may change, or whose last change may be the cause. */
export function keepsManagers(type: GroupKind): boolean {
  const kind = builtInKind(type);
  return kind === undefined || isWorkloadKind(kind) || ['Service', 'ConfigMap', 'Secret'].includes(kind);
}

function reduceWrite({ manager, operation, time = null, subresource = null, fieldsV1 }: Fields): Fields {
  const metadata = isRecord(fieldsV1) ? fieldsV1['f:metadata'] : undefined;
  const finalizers = isRecord(metadata) ? metadata['f:finalizers'] : undefined;
  const kept = isRecord(finalizers) ? { 'f:metadata': { 'f:finalizers': finalizers } } : null;
  return { manager, operation, time, subresource, fieldsV1: kept };
}

/** Of `managedFields`, what stays is who wrote to the object, how and when, and who added which finalizer. */
function reduceMetadata(type: GroupKind, object: unknown): asserts object is Fields & { metadata: Fields } {
  if (!isRecord(object) || !isRecord(object.metadata) || typeof object.metadata.name !== 'string') {
    throw new MalformedObject('"metadata.name" must be a string');
  }
  const { metadata } = object;
  if (Array.isArray(metadata.managedFields) && (keepsManagers(type) || metadata.deletionTimestamp))
    metadata.managedFields = metadata.managedFields.filter(isRecord).map(reduceWrite);
  else delete metadata.managedFields;
  if (isRecord(metadata.annotations)) delete metadata.annotations['kubectl.kubernetes.io/last-applied-configuration'];
}

/** Every object enters through here or `ingestAny`, from whatever source, and is changed in place. Protobuf is typed already. */
export function ingest(kind: Kind, object: unknown, isTyped = false): KubeObject {
  reduceMetadata({ kind }, object);
  if (!RESOURCES[kind].namespaced) delete object.metadata.namespace;
  if (kind === 'Secret' || kind === 'ConfigMap') {
    (kind === 'Secret' ? reduceSecret : reduceConfigMap)(object);
    // The keys of their data are the user's, so no rule of shape applies.
    tidy(object.metadata, 'metadata');
  } else if (!isTyped) tidy(object, '');
  object.kind = kind;
  // A list of metadata gives its items an API version of its own.
  if (!object.apiVersion || object.apiVersion === 'meta.k8s.io/v1') object.apiVersion = RESOURCES[kind].apiVersion;
  if (kind === 'Pod') object.spec = { containers: [], ...(object.spec as object | undefined) };
  if (kind === 'Node' && isRecord(object.status)) delete object.status.images;
  if (kind === 'Event') toCoreEvent(object);
  return object as unknown as KubeObject;
}

/** The API server does the same to every field that a schema does not call nullable. */
function dropNulls(value: unknown): void {
  if (Array.isArray(value)) value.forEach(dropNulls);
  if (!isRecord(value)) return;
  for (const key in value) {
    if (value[key] === null) Reflect.deleteProperty(value, key);
    else dropNulls(value[key]);
  }
}

/** Only its metadata is held to a shape. A field called `ports` or `template` can be anything here. */
function ingestCustom(type: GroupKind & { apiVersion: string }, object: unknown): CustomObject {
  reduceMetadata(type, object);
  tidy(object.metadata, 'metadata');
  dropNulls(object);
  const { spec } = object;
  if (
    kindId(type) === 'CustomResourceDefinition.apiextensions.k8s.io' &&
    isRecord(spec) &&
    Array.isArray(spec.versions)
  )
    for (const version of spec.versions.filter(isRecord)) delete version.schema;
  return Object.assign(object, { kind: type.kind, apiVersion: type.apiVersion }) as CustomObject;
}

export function ingestAny(type: { kind: string; apiVersion: string }, object: unknown): AnyObject {
  const kind = builtInKind(type);
  return kind ? ingest(kind, object) : ingestCustom(type, object);
}

/** `events.k8s.io` serves the same events under other field names. */
function toCoreEvent(event: Record<string, unknown>): void {
  const renamed = {
    regarding: 'involvedObject',
    note: 'message',
    reportingController: 'reportingComponent',
    deprecatedLastTimestamp: 'lastTimestamp',
    deprecatedSource: 'source',
  };
  for (const [from, to] of Object.entries(renamed)) {
    if (from in event) event[to] ??= event[from];
    Reflect.deleteProperty(event, from);
  }
  event.involvedObject ??= {};
}
