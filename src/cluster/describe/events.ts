import type { Line } from './lines.ts';
import { AGE, ageOf, withPlainQuotes } from './values.ts';

/** An event as kubectl prints it. Its times are ages. */
export interface EventRow {
  type: string;
  reason: string;
  message: string;
  age: number;
  firstAge: number;
  count: number;
  from?: string;
  /** The container that it is about, such as `spec.containers{app}`. */
  fieldPath?: string;
}

export const SEEN = String.raw`(?<age>${AGE})(?: +\(x(?<count>\d{1,9}) +over +(?<first>${AGE})\))?`;
export const EVENTS_HEADER = /^Type +Reason +Age\b/;
export const EVENT_ROW = new RegExp(String.raw`^(?<type>Normal|Warning) +(?<reason>\S+) +${SEEN}(?= |$)`);

/** A row, and the lines that continue its message. A blank line ends a message, since the sender's own words may follow. */
export function rowsOf(lines: Line[], start: RegExp): { groups: Record<string, string | undefined>; rest: string }[] {
  const rows: { groups: Record<string, string | undefined>; parts: string[] }[] = [];
  let isOpen = false;
  for (const { text } of lines) {
    const match = start.exec(text);
    if (match) rows.push({ groups: match.groups ?? {}, parts: [text.slice(match[0].length)] });
    else if (isOpen && text) rows.at(-1)?.parts.push(text);
    isOpen = match !== null || (isOpen && text !== '');
  }
  return rows.map(({ groups, parts }) => ({ groups, rest: parts.join(' ').trim() }));
}

export function eventRow(groups: Record<string, string | undefined>, said: string, from?: string): EventRow {
  const [prefix = '', fieldPath] = /^(spec\.\w+\{[\w-]+\}):? +/.exec(said) ?? [];
  const age = ageOf(groups.age) ?? 0;
  return {
    type: groups.type ?? 'Normal',
    reason: groups.reason ?? '',
    message: withPlainQuotes(said.slice(prefix.length)),
    age,
    firstAge: Math.max(age, ageOf(groups.first) ?? 0),
    count: Number(groups.count ?? 1),
    from,
    fieldPath,
  };
}

/** The column can be empty. Where the gaps are lost too, only its look tells a reporter from the message's first word. */
const REPORTER = /^(?:(\S+?)(?:, \S+)?(?: {2,}|$)|(kubelet|karpenter|multus|[a-z][a-z\d]*[./-][\w./-]+)(?:, \S+)? )/;

/** The rows under `Events:`, oldest first. */
export function eventsIn(lines: Line[]): EventRow[] {
  return rowsOf(lines, EVENT_ROW).map(({ groups, rest }) => {
    const [column = '', apart, byLook] = REPORTER.exec(rest) ?? [];
    return eventRow(groups, rest.slice(column.length), apart ?? byLook);
  });
}
