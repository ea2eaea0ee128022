import type { Container, ContainerStatus, Probe } from '../../kube/objects.ts';
import { UNKNOWN_EXIT } from '../../kube/printed.ts';
import type { Field } from './fields.ts';
import { Fields, layout, namedParts } from './fields.ts';
import type { Line } from './lines.ts';
import { dateOf, portOf, quantitiesOf, withPlainQuotes } from './values.ts';

const CONTAINER = layout(
  'Container ID, Image, Image ID, Port, Ports, Host Port, Host Ports, SeccompProfile',
  'Command',
  'Args',
  'State',
  'Last State',
  'Ready, Restart Count, Limits, Requests, Liveness, Readiness, Startup, Environment Variables from',
  'Environment',
  'Mounts, Devices',
);
const STATE = layout('Reason', 'Message', 'Exit Code, Signal, Started, Finished');

export interface Shown {
  container: Container;
  status?: ContainerStatus;
}

function portsOf(fields: Fields): Container['ports'] {
  const listed = (title: string): string[] => (fields.text(`${title}s`) ?? fields.text(title))?.split(', ') ?? [];
  const onHost = listed('Host Port');
  const ports = listed('Port').flatMap((text, at) => {
    const [, port, protocol, name] = /^(\d+)\/(\w+)(?: \((\S+)\))?/.exec(text) ?? [];
    const hostPort = parseInt(onHost[at] ?? '') || undefined;
    return port ? { containerPort: Number(port), protocol, name, hostPort } : [];
  });
  return ports.length > 0 ? ports : undefined;
}

/** Each line of an argument is printed like an argument. What follows a shell's `-c` is nearly always one script. */
function commandOf(fields: Fields): Pick<Container, 'command' | 'args'> {
  const [command, args] = [fields.list('Command'), fields.list('Args')];
  const words = [...command, ...args];
  const script =
    words.findIndex((word, at) => /^-[a-z]{0,4}c[a-z]{0,4}$/.test(word) && /sh$/.test(words[at - 1] ?? '')) + 1;
  const joined = (own: string[], start: number): string[] | undefined => {
    if (own.length === 0) return undefined;
    return script > 0 && start >= 0 && start < own.length ? [...own.slice(0, start), own.slice(start).join('\n')] : own;
  };
  return { command: joined(command, script), args: joined(args, script - command.length) };
}

function handlerOf(type: string, target: string): Probe {
  if (type === 'exec') {
    const line = target.slice(1, -1);
    const [head, shell, flag] = /^(\S*sh) (-[a-z]{1,5}) /.exec(line) ?? [];
    return { exec: { command: head && shell && flag ? [shell, flag, line.slice(head.length)] : line.split(' ') } };
  }
  const [, scheme, host, port = '', rest = ''] =
    /^(?:(https?):\/\/)?(\[[^\]]*\]|[^:]*):([\w-]+)([^\w-].*)?$/.exec(target) ?? [];
  const address = { host: host || undefined, port: portOf(port) };
  if (type === 'tcp-socket') return { tcpSocket: address };
  if (type === 'grpc') return { grpc: { port: Number(port), service: rest.trim() || undefined } };
  const path = rest.replace('%3F', '?') || '/';
  return type === 'http-get' ? { httpGet: { ...address, scheme: scheme?.toUpperCase(), path } } : {};
}

function probeOf(lines: string[]): Probe | undefined {
  if (lines.length === 0) return undefined;
  const text = lines.join(' ');
  const [type = ''] = text.split(' ', 1);
  const end = text.lastIndexOf(' delay=');
  if (end === -1) return {};
  const setting = (name: string): number | undefined =>
    Number(new RegExp(String.raw`${name}(?:Threshold)?=(\d+)`).exec(text.slice(end))?.[1]) || undefined;
  return {
    ...handlerOf(type, text.slice(type.length, end).trim()),
    initialDelaySeconds: setting('delay'),
    timeoutSeconds: setting('timeout'),
    periodSeconds: setting('period'),
    successThreshold: setting('success'),
    failureThreshold: setting('failure'),
  };
}

type Variable = NonNullable<Container['env']>[number];

function variableOf(name: string, value: string): Variable {
  const [, key, kind, source = ''] =
    /^<set to the key '([^']+)' (in secret|of config map) '([^']+)'>/.exec(withPlainQuotes(value)) ?? [];
  if (key) {
    const selector = { name: source, key, optional: /Optional:\s+true$/.test(value) || undefined };
    return { name, valueFrom: kind === 'in secret' ? { secretKeyRef: selector } : { configMapKeyRef: selector } };
  }
  const [, fieldPath, resource] = /\((?:v1:([^\s()]{1,400})|((?:limits|requests)\.[\w-]{1,40}))\)$/.exec(value) ?? [];
  if (fieldPath) return { name, valueFrom: { fieldRef: { apiVersion: 'v1', fieldPath } } };
  return resource ? { name, valueFrom: { resourceFieldRef: { resource } } } : { name, value };
}

/** The further lines of a value are indented more deeply than the names. */
function variablesOf(body: Line[]): Variable[] | undefined {
  const variables: { name: string; lines: string[] }[] = [];
  for (const { text, indent } of body) {
    const [head, name] = indent === body[0]?.indent ? (/^([^\s:=]+):(?: +|$)/.exec(text) ?? []) : [];
    if (head && name) variables.push({ name, lines: [text.slice(head.length)] });
    else variables.at(-1)?.lines.push(text);
  }
  return variables.length > 0 ? variables.map(({ name, lines }) => variableOf(name, lines.join('\n'))) : undefined;
}

function sourcesOf(lines: string[]): Container['envFrom'] {
  const sources = lines.flatMap((text) => {
    const [, name, kind, prefix] = /^(\S+) +(ConfigMap|Secret)(?: with prefix '([^']*)')?/.exec(text) ?? [];
    const reference = { name, optional: text.endsWith('true') || undefined };
    return name ? { prefix, ...(kind === 'Secret' ? { secretRef: reference } : { configMapRef: reference }) } : [];
  });
  return sources.length > 0 ? sources : undefined;
}

function mountsOf(lines: string[]): NonNullable<Container['volumeMounts']> {
  return lines.flatMap((text) => {
    const at = text.lastIndexOf(' from ');
    const [, name, mode, subPath] = /^ from (\S+) \((r[ow])(?:,path="(.*)")?\)$/.exec(text.slice(at)) ?? [];
    return name ? { name, mountPath: text.slice(0, at), readOnly: mode === 'ro' || undefined, subPath } : [];
  });
}

function devicesOf(lines: string[]): Container['volumeDevices'] {
  const devices = lines
    .map((text) => text.split(' from '))
    .flatMap(([devicePath, name]) => (devicePath && name ? { devicePath, name } : []));
  return devices.length > 0 ? devices : undefined;
}

function stateOf(field: Field | undefined): ContainerStatus['state'] {
  const fields = new Fields(field?.body ?? [], STATE);
  const [reason, startedAt] = [fields.text('Reason'), dateOf(fields.text('Started'))];
  if (field?.value === 'Running') return { running: { startedAt } };
  if (field?.value === 'Waiting') return { waiting: { reason } };
  if (field?.value !== 'Terminated') return undefined;
  const message = withPlainQuotes(fields.list('Message').join('\n')) || undefined;
  const exitCode = fields.number('Exit Code') ?? (reason === 'Completed' ? 0 : UNKNOWN_EXIT);
  const finishedAt = dateOf(fields.text('Finished'));
  return { terminated: { reason, message, exitCode, signal: fields.number('Signal'), startedAt, finishedAt } };
}

function statusOf(name: string, fields: Fields): ContainerStatus | undefined {
  const state = stateOf(fields.get('State'));
  if (!state) return undefined;
  const lastState = stateOf(fields.get('Last State'));
  return {
    name,
    image: fields.text('Image') ?? '',
    imageID: fields.text('Image ID') ?? '',
    containerID: fields.text('Container ID'),
    state,
    lastState,
    // Where the text ends before it says, a container that runs has shown no fault.
    ready: state.running ? !fields.text('Ready')?.startsWith('F') : fields.text('Ready') === 'True',
    restartCount: fields.number('Restart Count') ?? Number(Boolean(lastState)),
  };
}

export function containerOf(name: string, lines: Line[], margin?: number): Shown {
  const fields = new Fields(lines, CONTAINER, margin);
  const amounts = (title: string): Record<string, string> | undefined =>
    fields.has(title) ? quantitiesOf(fields.list(title)) : undefined;
  const container: Container = {
    name,
    image: fields.text('Image'),
    ports: portsOf(fields),
    ...commandOf(fields),
    resources: { limits: amounts('Limits'), requests: amounts('Requests') },
    livenessProbe: probeOf(fields.list('Liveness')),
    readinessProbe: probeOf(fields.list('Readiness')),
    startupProbe: probeOf(fields.list('Startup')),
    envFrom: sourcesOf(fields.list('Environment Variables from')),
    env: variablesOf(fields.body('Environment')),
    volumeMounts: mountsOf(fields.list('Mounts')),
    volumeDevices: devicesOf(fields.list('Devices')),
  };
  return { container, status: statusOf(name, fields) };
}

export const containersIn = (body: Line[]): Shown[] =>
  namedParts(body, /^(?:Container ID|Image|State):/).map(({ name, lines }) => containerOf(name, lines));
