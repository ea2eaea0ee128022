import { remember } from '../collections.ts';

/** A quantity in billionths of its unit, the finest that Kubernetes keeps, so that all arithmetic is exact. */
export type Nanos = bigint;

export const UNIT = 10n ** 9n;
const MILLI = 10n ** 6n;
const DECIMAL_SUFFIXES: Record<string, number> = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };
const BINARY_SUFFIXES = ['Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];
const QUANTITY = /^\+?(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d{1,2})|([KMGTPE]i)|([numkMGTPE]))?$/;

const divideUp = (amount: bigint, divisor: bigint): bigint => (amount + divisor - 1n) / divisor;

export function isQuantity(text: string | number): boolean {
  return /^\+?\.?\d/.test(String(text)) && QUANTITY.test(String(text));
}

/** A cluster's pods ask for few different amounts. */
const parsed = new Map<string | number, Nanos>();

/** An absent quantity is zero. YAML gives numbers for those that are not quoted. */
export const parseQuantity = (text: string | number = '0'): Nanos => remember(parsed, text, () => parse(String(text)));

function parse(text: string): Nanos {
  const [, whole = '', fraction = '', exponent, binary, decimal] = QUANTITY.exec(text) ?? [];
  const power = 9 - fraction.length + Number(exponent ?? DECIMAL_SUFFIXES[decimal ?? ''] ?? 0);
  const digits = BigInt(whole + fraction) * 1024n ** BigInt(BINARY_SUFFIXES.indexOf(binary ?? '') + 1);
  return power >= 0 ? digits * 10n ** BigInt(power) : divideUp(digits, 10n ** BigInt(-power));
}

/** The scheduler counts whole millicores, and whole units of everything else. */
export function roundUp(resource: string, amount: Nanos): Nanos {
  const step = resource === 'cpu' ? MILLI : UNIT;
  return divideUp(amount, step) * step;
}

const isBytes = (resource: string): boolean => /(memory|storage)$|hugepages-/.test(resource);

/** Exact, in the largest unit that divides it. */
export function formatQuantity(resource: string, amount: Nanos): string {
  if (amount % UNIT !== 0n) return `${divideUp(amount, MILLI)}m`;
  const units = amount / UNIT;
  if (!isBytes(resource) || units === 0n) return String(units);
  const suffixes: [string, bigint][] = [
    ...BINARY_SUFFIXES.map((suffix, index): [string, bigint] => [suffix, 1024n ** BigInt(index + 1)]).reverse(),
    ['G', 10n ** 9n],
    ['M', 10n ** 6n],
  ];
  const [suffix, size] = suffixes.filter(([, size]) => units % size === 0n).sort((a, b) => Number(b[1] - a[1]))[0] ?? [
    '',
    1n,
  ];
  return `${units / size}${suffix}`;
}

/** Rounds bytes down to whole MiB, so that free room reads well and a request of that size still fits. */
export function roundDown(resource: string, amount: Nanos): Nanos {
  const mebibyte = 1024n ** 2n * UNIT;
  if (amount < 0n) return 0n;
  return isBytes(resource) && amount > mebibyte ? amount - (amount % mebibyte) : amount;
}
