// Reads Kubernetes' protobuf into the shape of its JSON. A field that no table names is skipped without being decoded.
import { PbfReader } from 'pbf';
import { Failure } from './failure.ts';

type Fields = Record<string, unknown>;
type Read<Value = unknown> = (reader: PbfReader) => Value;
/** Reads one field of a message into the object that stands for the message. */
type Field = (reader: PbfReader, into: Fields) => void;
/** By field number, as in the `generated.proto` files of k8s.io/api. A number never changes its meaning. */
export type Message = Partial<Record<number, Field>>;

export const text: Read<string> = (reader) => reader.readString();
export const integer: Read<number> = (reader) => reader.readVarint(true);
export const flag: Read<boolean> = (reader) => reader.readBoolean();

const fieldsOf =
  (fields: Message) =>
  (number: number, into: Fields, reader: PbfReader): void =>
    fields[number]?.(reader, into);

export function message(fields: Message): Read<Fields> {
  const readField = fieldsOf(fields);
  return (reader) => reader.readMessage(readField, {});
}

/** The server writes empty text, zero and false where its JSON has no field. */
export const one =
  (name: string, read: Read = text): Field =>
  (reader, into) => {
    const value = read(reader);
    if (value) into[name] = value;
  };

/** For a field that JSON has even when it is empty. */
export const always =
  (name: string, read: Read = text): Field =>
  (reader, into) => {
    into[name] = read(reader);
  };

export const many =
  (name: string, read: Read = text): Field =>
  (reader, into) => {
    const value = read(reader);
    // A list that begins empty sets room aside for seventeen.
    if (into[name]) (into[name] as unknown[]).push(value);
    else into[name] = [value];
  };

export function map(name: string, read: Read = text): Field {
  const entry = message({ 1: one('key'), 2: one('value', read) });
  return (reader, into) => {
    const { key, value = '' } = entry(reader);
    ((into[name] ??= {}) as Fields)[key as string] = value;
  };
}

/** A message whose fields are, in JSON, those of the one around it. */
export function inline(fields: Message): Field {
  const readField = fieldsOf(fields);
  return (reader, into) => reader.readMessage(readField, into);
}

const firstField = (read: Read): Read => {
  const wrapper = message({ 1: one('value', read) });
  return (reader) => wrapper(reader).value;
};

export const quantity = firstField(text);

const seconds = firstField(integer);
export const time: Read<string | undefined> = (reader) => {
  const value = seconds(reader);
  return value ? new Date(Number(value) * 1000).toISOString().replace('.000Z', 'Z') : undefined;
};

/** What names an object, and ties it to others. */
export const METADATA: Message = {
  1: one('name'),
  3: one('namespace'),
  5: one('uid'),
  9: one('deletionTimestamp', time),
  11: map('labels'),
  13: many(
    'ownerReferences',
    message({ 1: one('kind'), 3: one('name'), 4: one('uid'), 5: one('apiVersion'), 6: one('controller', flag) }),
  ),
};

const MAGIC = 'k8s\0';
const ENVELOPE: Message = { 1: inline({ 2: one('kind') }), 2: one('raw', (reader) => reader.readBytes()) };
const STATUS: Message = { 3: one('message') };

const unreadable = (): Failure =>
  new Failure('error', 'the server sent something other than Kubernetes protobuf', { retryAfter: 0 });

function decode(fields: Message, bytes: Uint8Array): Fields {
  const reader = new PbfReader(bytes);
  try {
    const decoded = reader.readFields(fieldsOf(fields), {});
    if (reader.pos === bytes.length) return decoded;
  } catch {
    // The same as bytes that are left over.
  }
  throw unreadable();
}

const LIST: Message = { 1: one('metadata', message({ 3: one('continue') })) };

/**
 * A reply that holds a list of this kind, or the Status that the server sends in its place. The items are decoded only
 * when they are read, so that the next page can be asked for first.
 */
export function listDecoder(kind: string, item: Message): (bytes: Buffer) => Fields {
  const items: Message = { 2: many('items', message(item)) };
  return (bytes) => {
    const { kind: sent, raw } = bytes.toString('latin1', 0, 4) === MAGIC ? decode(ENVELOPE, bytes.subarray(4)) : {};
    if (!(raw instanceof Uint8Array) || (sent !== 'Status' && sent !== `${kind}List`)) throw unreadable();
    if (sent === 'Status') return { kind: sent, ...decode(STATUS, raw) };
    return {
      kind: sent,
      ...decode(LIST, raw),
      isDecoded: true,
      get items() {
        return decode(items, raw).items ?? [];
      },
    };
  };
}
