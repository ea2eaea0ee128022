import type { Metadata } from './objects.ts';

type Marked = { metadata?: Partial<Metadata> } | undefined;

/** Whether the object was read from kubectl's output for people. A field that it lacks is then unknown, and not absent. */
export const isPrinted = (object: Marked): boolean => object?.metadata?.printed !== undefined;

/** Whether even what `kubectl describe` prints is not all there, as in an excerpt or a row of a table. */
export const isPartlyPrinted = (object: Marked): boolean => object?.metadata?.printed === 'part';

/** The fields of a pod's spec that findings speak of, and that `kubectl describe` leaves out. */
export const UNPRINTED_FIELDS = new Set([
  ...['runAsUser', 'runAsNonRoot', 'fsGroup', 'capabilities', 'readOnlyRootFilesystem', 'defaultMode'],
  ...['dnsPolicy', 'hostNetwork'],
]);

/** For what the text does not name. In a command, each is a blank that the user must fill in. */
export const UNNAMED = { pod: '<pod>', container: '<container>', node: '<node>', other: '<name>' };

/** Of a container that has ended, where the text does not say how. Windows has negative exit codes, but none this low. */
export const UNKNOWN_EXIT = Number.MIN_SAFE_INTEGER;

/** Of a DaemonSet whose last pod was refused. An old controller then leaves the counts as they were. */
export const MAY_BE_REFUSED = { type: 'MayBeRefused', status: 'True' };
