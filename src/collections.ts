export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** Groups keep the order in which their first member appears. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, [T, ...T[]]> {
  const groups = new Map<Key, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}

/** All the items that tie for the lowest score. */
export function lowest<T>(items: T[], scoreOf: (item: T) => number): T[] {
  const byScore = groupBy(items, scoreOf);
  return byScore.get(Math.min(...byScore.keys())) ?? [];
}

/** Runs `work` on every item at once, and joins the results. */
export async function gather<T, Result>(
  items: T[],
  work: (item: T) => Result[] | Promise<Result[]>,
): Promise<Result[]> {
  return (await Promise.all(items.map(async (item) => work(item)))).flat();
}

export function remember<Key, Value>(
  memory: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  compute: () => Value,
): Value {
  const known = memory.get(key);
  if (known !== undefined) return known;
  const value = compute();
  memory.set(key, value);
  return value;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Computes once for each object, and forgets the result along with the object. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const memory = new WeakMap<Key, Value>();
  return (key) => memory.get(key) ?? remember(memory, key, () => compute(key));
}
