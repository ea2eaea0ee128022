import { causes } from '../../causes/images.ts';
import { isComplete, itemsOf } from '../../cluster/cluster.ts';
import { unique, uniqueBy } from '../../collections.ts';
import type { Context } from '../../evidence/context.ts';
import { seenIn } from '../../evidence/evidence.ts';
import { ownerOf, sourceOf } from '../../evidence/owners.ts';
import { isRolling, revisionsOf } from '../../evidence/revisions.ts';
import type { Finding } from '../../findings/finding.ts';
import type { ImageReference } from '../../kube/images.ts';
import { DOCKER_HUB, fullImageName, parseImage } from '../../kube/images.ts';
import { label } from '../../kube/kinds.ts';
import type { Container, Pod, PodSpec, Ref } from '../../kube/objects.ts';
import { namespaceOf, refTo } from '../../kube/objects.ts';
import { allContainers, containerStatus } from '../../kube/pods.ts';
import { templateOf } from '../../kube/workloads.ts';
import { isTypo } from '../../words.ts';
import type { Pull } from './pull.ts';
import { setImage } from './pull.ts';

interface KnownImage {
  image: string;
  /** As in "deployment/web runs". */
  usedBy: string;
}

async function earlierSpecs({ optional, pod }: Context): Promise<(PodSpec | undefined)[]> {
  const { workload } = await ownerOf(optional, pod);
  const revisions = isRolling(workload) ? await revisionsOf(optional, workload) : [];
  return revisions.filter(({ works }) => works !== false).map(({ template }) => template.spec);
}

const imagesOf = (containers: Container[], user: Ref): KnownImage[] =>
  containers.map(({ image = '' }) => ({ image, usedBy: `${label(user)} runs` }));

const runningIn = (pod: Pod): KnownImage[] =>
  imagesOf(
    allContainers(pod.spec).filter(({ name }) => containerStatus(pod, name)?.state?.running),
    sourceOf(pod),
  );

const imagesOfAllPods = async ({ optional, pod }: Context): Promise<KnownImage[]> =>
  itemsOf(await optional.list('Pod', { namespace: namespaceOf(pod) })).flatMap(runningIn);

/** Most pods are a Deployment's, and one that is rolled out stands for all of its replicas. */
async function runningImages(context: Context): Promise<KnownImage[]> {
  const { optional, pod } = context;
  const namespace = namespaceOf(pod);
  const labels = { matchExpressions: [{ key: 'pod-template-hash', operator: 'DoesNotExist' }] };
  const [deployments, others] = await Promise.all([
    optional.list('Deployment', { namespace }),
    optional.list('Pod', { namespace, labels }),
  ]);
  if (!isComplete(deployments)) return imagesOfAllPods(context);
  const ready = itemsOf(deployments).filter(
    ({ status }) => status?.readyReplicas && status.updatedReplicas === status.replicas,
  );
  return uniqueBy(
    [
      ...ready.flatMap((each) => imagesOf(templateOf(each)?.spec?.containers ?? [], refTo(each))),
      ...itemsOf(others).flatMap(runningIn),
    ],
    ({ image }) => image,
  );
}

/** The images that run in the namespace, and those of the workload's other revisions. */
async function knownImages(context: Context): Promise<{ running: KnownImage[]; earlier: KnownImage[] }> {
  const [running, specs] = await Promise.all([runningImages(context), earlierSpecs(context)]);
  const earlier = specs
    .flatMap((spec) => (spec ? allContainers(spec) : []))
    .map(({ image = '' }) => ({ image, usedBy: 'an earlier revision has' }));
  return { running, earlier };
}

const asWords = (name: string): string => name.replace(/[/:]/g, ' ');

function isMisspeltName(written: ImageReference, known: ImageReference): boolean {
  const lacksRegistry = written.registry === DOCKER_HUB && known.name.endsWith(`/${written.repository}`);
  return lacksRegistry || isTypo(asWords(written.name), asWords(known.name));
}

const isMisspeltTag = (written: string, known: string): boolean =>
  written.replace(/^:v/, ':') === known.replace(/^:v/, ':') || isTypo(written.slice(1), known.slice(1));

function correctionAmong(image: string, known: KnownImage[]): (KnownImage & { meant: string }) | undefined {
  const written = parseImage(image);
  const others = known.filter((each) => fullImageName(each.image) !== fullImageName(image));
  const isNameKnown = others.some((each) => parseImage(each.image).name === written.name);
  const corrections = others.flatMap((each) => {
    const other = parseImage(each.image);
    if (isNameKnown)
      return other.name === written.name && isMisspeltTag(written.suffix, other.suffix)
        ? { ...each, meant: each.image }
        : [];
    const name = each.image.slice(0, each.image.length - other.suffix.length);
    return isMisspeltName(written, other) ? { ...each, meant: name + written.suffix } : [];
  });
  return unique(corrections.map(({ meant }) => fullImageName(meant))).length === 1 ? corrections[0] : undefined;
}

/** Whether the image is a typo away from one in use. Another version number is no typo. */
export async function misspeltImage(pull: Pull, finding: Finding): Promise<Finding | undefined> {
  const { context, image, registry } = pull;
  const { running, earlier } = await knownImages(context);
  const known = correctionAmong(image, [...running, ...earlier]);
  if (!known || (finding.cause === causes.RegistryUnreachable && parseImage(known.meant).registry === registry))
    return undefined;
  // A rollout's new pods are not among those, and one of them may have pulled this very image.
  if ((await imagesOfAllPods(context)).some((each) => fullImageName(each.image) === fullImageName(image)))
    return undefined;
  const reason = `${known.usedBy} ${known.image}`;
  return {
    cause: causes.ImageMisspelt,
    object: sourceOf(context.pod),
    container: finding.container,
    certainty: 'likely',
    message: `${known.meant} is probably meant: ${reason}`,
    evidence: [seenIn(context.pod, reason)],
    fixes: [setImage(pull, 'Correct the name', known.meant)],
  };
}
