import { images } from '../../src/checks/images/index.ts';
import { testCauses } from '../support/cause-table.ts';
import {
  annotated,
  labelled,
  container,
  creating,
  event,
  initContainer,
  initIs,
  mainIs,
  mounts,
  node,
  object,
  ownedBy,
  pod,
  ready,
  secret,
  waiting,
  workload,
} from '../support/objects.ts';

const failing = (error, ...traits) => pod('app', ...traits, mainIs(waiting('ErrImagePull', error)));
const withImage = (image) => container({ image });
const backingOff = pod('app', mainIs(waiting('ImagePullBackOff', 'Back-off pulling image "registry.example/app:1"')));
const starting = pod('app', creating);
const pulling = (age) =>
  event(starting, 'Pulling', 'Pulling image "registry.example/app:1"', { age, container: 'main' });
const withPullSecret = { spec: { imagePullSecrets: [{ name: 'registry' }] } };

const NOT_FOUND = 'failed to resolve reference "registry.example/app:1": registry.example/app:1: not found';
const DENIED = 'failed to authorize: failed to fetch anonymous token: unexpected status: 401 Unauthorized';
const PLATFORM = 'rpc error: code = NotFound desc = no match for platform in manifest: not found';
const REFUSED =
  'failed to do request: Head "https://registry.example/v2/app/manifests/1": dial tcp 192.0.2.1:443: connect: connection refused';

const pullSecret = (name, server = 'registry.example', type = 'kubernetes.io/dockerconfigjson') =>
  secret(name, [], {
    type,
    data: { '.dockerconfigjson': btoa(JSON.stringify({ auths: { [server]: { auth: 'czNjcjN0' } } })) },
  });
const accountWith = (name) => object('ServiceAccount', 'default', { imagePullSecrets: [{ name }] });

/** A pod of a DaemonSet or another workload whose image fails, and that workload. */
function ofWorkload(error, image, { kind = 'DaemonSet', stated = image, traits = [] } = {}) {
  const owner = workload(
    kind,
    'web',
    pod('web', withImage(stated)),
    annotated({ 'deprecated.daemonset.template.generation': '2' }),
  );
  return [
    failing(error, withImage(image), ownedBy(owner), labelled({ 'pod-template-generation': '2' }), ...traits),
    owner,
  ];
}
const running = (image) => pod('other', withImage(image), ready);

testCauses(
  images,
  {
    ImageNotFound: {
      fires: {
        'by the status': { objects: [failing(NOT_FOUND)], fix: /<image>/ },
        'by the event, where the back-off gives no reason': [
          backingOff,
          event(backingOff, 'Failed', `Failed to pull image "registry.example/app:1": ${NOT_FOUND}`),
        ],
        'of a Job, which is not deleted while the image is a blank': {
          objects: ofWorkload(NOT_FOUND, 'registry.example/app:1', { kind: 'Job' }),
          fix: /^\w+=<image> && .*kubectl delete job/m,
        },
        'of an init container': [pod('app', initContainer(), initIs(waiting('ErrImagePull', NOT_FOUND)))],
        'at the registry, after a mirror that is down': [
          failing(
            `(Mirrors also failed: [mirror.example/app:1: ${REFUSED}]): reading manifest 1 in registry.example/app: manifest unknown`,
          ),
        ],
      },
      spares: {
        'NotFound for the platform': { objects: [failing(PLATFORM)], instead: ['ImagePlatformMismatch'] },
        'the error of an image that has been replaced': {
          objects: [
            backingOff,
            event(backingOff, 'Failed', `Failed to pull image "registry.example/app:0": ${NOT_FOUND}`),
          ],
          instead: ['ImagePullFailed'],
        },
      },
    },
    ImageAccessDenied: {
      fires: {
        'with no pull secret': {
          objects: [failing(DENIED)],
          fix: /create secret docker-registry .* --docker-server=registry.example.* kubectl delete pod\/app/,
        },
        'with one that exists': {
          objects: [failing(DENIED, withPullSecret), secret('registry')],
          fix: /registry holds current credentials/,
        },
        'with one for this registry, whose login is rejected': {
          objects: [failing(DENIED, withPullSecret), pullSecret('registry', 'https://registry.example/v1/')],
          fix: /rejects the login in registry[^]*patch secret\/registry/,
          because: [],
        },
        'an official image, which cannot be private': {
          objects: [failing('pull access denied', withImage('nginx1'))],
          neverFix: /create secret/,
        },
        'with one that may not be read': { objects: [failing(DENIED, withPullSecret)], forbidden: ['secrets'] },
      },
      spares: {
        'an image that is called "forbidden"': {
          objects: [failing(REFUSED.replace('/app/', '/forbidden/'), withImage('registry.example/forbidden:1'))],
          instead: ['RegistryUnreachable'],
        },
      },
    },
    PullSecretMissing: {
      fires: {
        'when the pull is denied': { objects: [failing(DENIED, withPullSecret)], object: 'secret/registry' },
        'a typo of one that exists': {
          objects: [failing(DENIED, withPullSecret), pullSecret('registy')],
          fix: /^Use registy in its place/,
          neverFix: /create secret/,
        },
        'a typo in the service account': {
          objects: [
            ...ofWorkload(DENIED, 'registry.example/app:1', { traits: [withPullSecret] }),
            accountWith('registry'),
            pullSecret('registy'),
          ],
          fix: /patch serviceaccount\/default .*"registy".* delete pod\/app/,
        },
        'as advice when it is not': {
          objects: [failing(NOT_FOUND, withPullSecret)],
          when: 'advice',
          also: ['ImageNotFound'],
        },
      },
      spares: { 'one that exists': [pod('app', withPullSecret, ready), secret('registry')] },
    },
    PullSecretNotAttached: {
      fires: {
        'one in the namespace': {
          objects: [failing(DENIED), pullSecret('login')],
          under: 'ImageAccessDenied',
          fix: /"imagePullSecrets":\[{"name":"login"}/,
        },
        'one with a wildcard': {
          objects: [failing(DENIED), pullSecret('login', '*.example')],
          under: 'ImageAccessDenied',
        },
        'one that the service account got too late': {
          objects: [...ofWorkload(DENIED, 'registry.example/app:1'), pullSecret('login'), accountWith('login')],
          under: 'ImageAccessDenied',
          fix: /^Replace the pod/,
        },
      },
      spares: {
        'one for another registry': {
          objects: [failing(DENIED), pullSecret('login', 'ghcr.io')],
          instead: ['ImageAccessDenied'],
        },
        'one for another path': {
          objects: [failing(DENIED), pullSecret('login', 'registry.example/team')],
          instead: ['ImageAccessDenied'],
        },
      },
    },
    PullSecretUnusable: {
      fires: {
        'of the wrong type': {
          objects: [failing(DENIED, withPullSecret), pullSecret('registry', 'registry.example', 'Opaque')],
          under: 'ImageAccessDenied',
          fix: /"type":"kubernetes.io\/dockerconfigjson"/,
        },
        'for the host without its port': {
          objects: [failing(DENIED, withPullSecret, withImage('registry.example:5000/app:1')), pullSecret('registry')],
          under: 'ImageAccessDenied',
          says: /no entry for registry.example:5000: its entry is for registry.example,/,
          fix: /--docker-server=registry.example:5000/,
        },
      },
      spares: {
        "Docker Hub's usual entry": {
          objects: [
            failing(DENIED, withPullSecret, withImage('shop/app:1')),
            pullSecret('registry', 'https://index.docker.io/v1/'),
          ],
          instead: ['ImageAccessDenied'],
        },
      },
    },
    ImageMisspelt: {
      fires: {
        'a typo of an image that runs, whose tag is kept': {
          objects: [...ofWorkload(NOT_FOUND, 'registry.example/chekout:2'), running('registry.example/checkout:1')],
          says: /pod\/other runs registry.example\/checkout:1/,
          under: 'ImageNotFound',
          fix: /^Correct the name.*\n.*main=registry.example\/checkout:2$/,
        },
        "a typo of a Deployment's image": {
          objects: [
            ...ofWorkload(NOT_FOUND, 'registry.example/chekout:2'),
            workload('Deployment', 'cart', pod('cart', withImage('registry.example/checkout:1')), {
              status: { replicas: 2, updatedReplicas: 2, readyReplicas: 2 },
            }),
          ],
          says: /deployment\/cart runs registry.example\/checkout:1/,
          under: 'ImageNotFound',
        },
        "a tag that lacks the v of an earlier revision's": {
          objects: [
            ...ofWorkload(NOT_FOUND, 'registry.example/app:1.4.0'),
            object('ControllerRevision', 'web-1', ownedBy(workload('DaemonSet', 'web')), labelled({ app: 'web' }), {
              revision: 1,
              data: { spec: { template: { spec: pod('web', withImage('registry.example/app:v1.4.0')).spec } } },
            }),
          ],
          under: 'ImageNotFound',
          fix: /main=registry.example\/app:v1.4.0/,
        },
        'a name without its registry': {
          objects: [...ofWorkload('pull access denied', 'shop/web:2'), running('ghcr.io/shop/web:1')],
          under: 'ImageAccessDenied',
          fix: /main=ghcr.io\/shop\/web:2/,
          neverFix: /create secret/,
        },
      },
      spares: {
        'an image that a new replica has pulled, in the middle of a rollout': {
          objects: [
            ...ofWorkload(NOT_FOUND, 'registry.example/app:1.4.0'),
            running('registry.example/app:v1.4.0'),
            pod('new', labelled({ 'pod-template-hash': 'a1' }), withImage('registry.example/app:1.4.0'), ready),
          ],
          instead: ['ImageNotFound'],
        },
        'another version, which is no typo': {
          objects: [...ofWorkload(NOT_FOUND, 'registry.example/app:1.4.1'), running('registry.example/app:1.4.0')],
          instead: ['ImageNotFound'],
        },
      },
    },
    ImageRewritten: {
      fires: {
        'to a mirror that lacks it': {
          objects: ofWorkload(NOT_FOUND, 'mirror.example/app:1', { stated: 'registry.example/app:1' }),
          under: 'ImageNotFound',
          says: /the template has registry.example\/app:1/,
        },
      },
      spares: {
        'a pod of an older revision': {
          objects: ofWorkload(NOT_FOUND, 'mirror.example/app:1', {
            stated: 'registry.example/app:1',
            traits: [labelled({ 'pod-template-generation': '1' })],
          }),
          instead: ['ImageNotFound'],
        },
      },
    },
    ImageNameInvalid: {
      fires: {
        'with a scheme': {
          objects: [pod('app', withImage('https://registry.example/App:V1'), mainIs(waiting('InvalidImageName')))],
          fix: /main=registry.example\/app:V1$/,
        },
        'with a variable that nothing filled in': {
          objects: [pod('app', withImage('app:${TAG}'), mainIs(waiting('InvalidImageName')))],
          says: /nothing has filled in \$\{TAG}/,
          fix: /<image>/,
        },
        'by the status': [pod('app', withImage('Shop/App'), mainIs(waiting('InvalidImageName')))],
        'before the kubelet gets to it': {
          objects: [pod('app', withImage('app:'), mounts({ secret: { secretName: 'db' } }), creating)],
          when: 'next',
          also: ['SecretMissing'],
        },
      },
      spares: {
        'a port, a tag and a digest': [
          pod('app', withImage(`localhost:5000/a_b/c-d:V1.0@sha256:${'a'.repeat(64)}`), creating),
        ],
      },
    },
    ImageNeverPull: {
      fires: {
        'an image that is not on the node': {
          objects: [pod('app', container({ imagePullPolicy: 'Never' }), mainIs(waiting('ErrImageNeverPull')))],
          fix: /IfNotPresent/,
        },
      },
      spares: { 'one that is': [pod('app', container({ imagePullPolicy: 'Never' }), ready)] },
    },
    ImagePlatformMismatch: {
      fires: {
        'no build for the node': { objects: [failing(PLATFORM)], says: /amd64/, neverFix: /nodeSelector/ },
        'where the cluster has nodes of another kind': {
          objects: [failing(PLATFORM), node('node-b', labelled({ 'kubernetes.io/arch': 'arm64' }))],
          fix: /built for arm64[^]*"kubernetes.io\/arch":"arm64"/,
        },
      },
      spares: {
        'no such tag': {
          objects: [failing(`rpc error: code = NotFound desc = ${NOT_FOUND}`)],
          instead: ['ImageNotFound'],
        },
      },
    },
    RegistryUnreachable: {
      fires: {
        'a refused connection': { objects: [failing(REFUSED)], says: /registry.example: connection refused/ },
        'Docker Hub, which a debug pod would need too': {
          objects: [failing(REFUSED.replace('registry.example', 'registry-1.docker.io'), withImage('nginx'))],
          fix: /ssh node-a .*https:\/\/registry-1.docker.io\/v2\//,
          neverFix: /kubectl debug/,
        },
        'a node without a DNS server': {
          objects: [failing('dial tcp: lookup registry.example on [::1]:53: read: connection refused')],
          says: /resolver of node-a/,
          fix: /resolv.conf/,
          neverFix: /kubectl debug/,
        },
        "a Service's name": {
          objects: [failing('dial tcp: lookup registry.ci.svc: no such host', withImage('registry.ci.svc:5000/app:1'))],
          says: /does not use the cluster's DNS/,
        },
        'on the way to a token': [
          failing(
            'failed to authorize: failed to fetch anonymous token: Get "https://auth.example/token": dial tcp 192.0.2.1:443: i/o timeout',
          ),
        ],
      },
      spares: { 'a registry that answers': { objects: [failing(DENIED)], instead: ['ImageAccessDenied'] } },
    },
    RegistryTlsFailed: {
      fires: {
        'an expired certificate': [
          failing('tls: failed to verify certificate: x509: certificate has expired or is not yet valid'),
        ],
      },
      spares: {
        'a handshake that times out': {
          objects: [failing('net/http: TLS handshake timeout')],
          instead: ['RegistryUnreachable'],
        },
      },
    },
    RegistryRateLimited: {
      fires: {
        'by the registry': [failing('unexpected status code: 429 Too Many Requests')],
        'by the kubelet': [failing('pull QPS exceeded')],
      },
      spares: {
        '429 in a tag': { objects: [failing('registry.example/app:429: not found')], instead: ['ImageNotFound'] },
      },
    },
    ImagePullSlow: {
      fires: { 'a pull that began minutes ago': { objects: [starting, pulling('9m')], says: /for 9m/ } },
      spares: {
        'one that has just begun': [starting, pulling('20s')],
        'one that has ended': [
          starting,
          pulling('9m'),
          event(starting, 'Pulled', 'Successfully pulled image', { age: '8m' }),
        ],
      },
    },
    ImagePullFailed: {
      fires: {
        'a back-off whose events have expired': { objects: [backingOff], fix: /crictl pull/ },
        'an unknown error': [failing('unexpected commit digest')],
      },
      spares: {
        'a full disk': {
          objects: [failing('failed to extract layer: no space left on device')],
          instead: ['NodeDiskFull'],
        },
      },
    },
  },
  [node()],
);
