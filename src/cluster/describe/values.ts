import type { Condition, Labels, LabelSelector, Metadata, OwnerReference, Quantities } from '../../kube/objects.ts';
import { isKnownKind, RESOURCES } from '../../kube/kinds.ts';
import { isQuantity } from '../../kube/quantity.ts';
import { parseSelector } from '../../kube/selectors.ts';
import { MINUTE, SECOND, timeOf } from '../../kube/time.ts';
import type { Fields } from './fields.ts';
import type { Line } from './lines.ts';

const UNITS: Record<string, number> = {
  s: SECOND,
  m: MINUTE,
  h: 60 * MINUTE,
  d: 24 * 60 * MINUTE,
  y: 365 * 24 * 60 * MINUTE,
};

export const AGE = String.raw`(?:\d{1,4}[smhdy]){1,2}|<unknown>|<invalid>`;

/** An age as kubectl prints it, such as `3m20s`. */
export function ageOf(text: string | undefined): number | undefined {
  const parts = [...(text ?? '').slice(0, 12).matchAll(/(\d{1,4})([smhdy])/g)];
  if (parts.length === 0) return undefined;
  return parts.reduce((total, [, amount, unit = '']) => total + Number(amount) * (UNITS[unit] ?? 0), 0);
}

export const timestamp = (time: number): string => new Date(time).toISOString().replace(/\.\d+/, '');

export const DATE = String.raw`\w{3}, \d\d \w{3} \d{4} \d\d:\d\d:\d\d [+-]\d{4}`;
const WHOLE_DATE = new RegExp(`^${DATE}$`);

/** kubectl prints a time that is not set as the year 1, and a runtime reports one as 1970. */
export function dateOf(text: string | undefined): string | undefined {
  const time = text && WHOLE_DATE.test(text) && !/ (?:0001|19\d\d) /.test(text) ? timeOf(text) : undefined;
  return time === undefined ? undefined : timestamp(time);
}

export const portOf = (text: string): number | string => (/^\d+$/.test(text) ? Number(text) : text);

export function pairsOf(entries: string[], separator = '='): Labels {
  return Object.fromEntries(
    entries.flatMap((entry) => {
      const at = entry.indexOf(separator);
      const key = entry.slice(0, at);
      return at > 0 && /^[\w./-]+$/.test(key) ? [[key, entry.slice(at + separator.length).trim()]] : [];
    }),
  );
}

/** `a=1,b=2`, where a value may have commas of its own. */
export const joinedPairsOf = (text = ''): Labels => pairsOf(text.split(/,(?=[\w./-]{1,317}=)/));

export const quantitiesOf = (entries: string[]): Quantities =>
  Object.fromEntries(Object.entries(pairsOf(entries, ':')).filter(([, amount]) => isQuantity(amount)));

/** A long value stands under its key, cut short. Only its key is kept. */
function annotationsOf(fields: Fields): Labels {
  const { value = '', body = [] } = fields.get('Annotations') ?? {};
  const margin = value.endsWith(':') ? (body[0]?.indent ?? 0) - 2 : (body[0]?.indent ?? 0);
  const own = body.filter(({ indent }) => indent <= Math.max(0, margin)).map(({ text }) => text);
  return pairsOf([value, ...own], ':');
}

export function selectorOf(text: string | undefined): LabelSelector | undefined {
  if (!text) return undefined;
  return /^[\w./=,-]+$/.test(text) && text.split(',').every((part) => part.includes('='))
    ? { matchLabels: joinedPairsOf(text) }
    : parseSelector(text);
}

export function ownerNamed(kind: string, name: string): OwnerReference {
  return { apiVersion: isKnownKind(kind) ? RESOURCES[kind].apiVersion : '', kind, name, uid: '', controller: true };
}

export function metadataOf(fields: Fields): Metadata {
  const [kind, owner] = fields.text('Controlled By')?.split('/') ?? [];
  const finalizers = /^\[(.+)\]$/.exec(fields.text('Finalizers') ?? '')?.[1];
  return {
    name: fields.text('Name') ?? '',
    namespace: fields.text('Namespace'),
    creationTimestamp: dateOf(fields.text('CreationTimestamp')),
    labels: pairsOf(fields.list('Labels')),
    annotations: annotationsOf(fields),
    ownerReferences: kind && owner ? [ownerNamed(kind, owner)] : undefined,
    finalizers: finalizers?.split(' '),
  };
}

const CONDITION = new RegExp(
  String.raw`^(\S+) +(True|False|Unknown)(?: +(${DATE}) +(${DATE}))?(?: +(\S+))?(?: +(\S.*))?$`,
);

export function conditionsOf(lines: Line[]): (Condition & { lastHeartbeatTime?: string })[] {
  return lines.flatMap(({ text }) => {
    const [, type, status, heartbeat, transition, reason, message] = CONDITION.exec(text) ?? [];
    if (!type || !status) return [];
    return {
      type,
      status,
      reason,
      message,
      lastHeartbeatTime: dateOf(heartbeat),
      lastTransitionTime: dateOf(transition),
    };
  });
}

/** The number before a word, as in `3 desired | 1 updated`. */
export function countOf(text: string | undefined, word: string): number | undefined {
  const [, digits] = new RegExp(String.raw`\b(\d{1,9}) ${word}`).exec(text ?? '') ?? [];
  return digits === undefined ? undefined : Number(digits);
}

/** Chats and word processors curl quote marks, which Kubernetes never does. In a spec they may be the fault, and stay. */
export const withPlainQuotes = (message: string): string =>
  message.replace(/[\u2018\u2019]/g, "'").replace(/[\u201c\u201d]/g, '"');
