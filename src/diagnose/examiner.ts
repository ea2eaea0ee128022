import type { Check, Examination } from '../checks/check.ts';
import type { Judgement, ObjectCheck } from '../checks/object-check.ts';
import { CHECKS } from '../checks/registry.ts';
import { Cluster } from '../cluster/cluster.ts';
import type { Scope } from '../cluster/query.ts';
import { resourceOf } from '../cluster/query.ts';
import { gather, unique } from '../collections.ts';
import { reasonOf } from '../errors.ts';
import type { Availability } from '../evidence/availability.ts';
import { availabilityAround } from '../evidence/availability.ts';
import type { Context, ObjectContext, Origin } from '../evidence/context.ts';
import { isInDoubt } from '../evidence/stuck.ts';
import { withWhatChanged } from '../findings/changes/what-changed.ts';
import type { Finding } from '../findings/finding.ts';
import type { Explained } from '../findings/resource/not-ready.ts';
import type { Hooks } from '../integrations/hooks.ts';
import type { Integration } from '../integrations/integration.ts';
import type { AnyObject, Pod, Workload } from '../kube/objects.ts';
import { elapsed } from '../kube/time.ts';
import type { Raised, Timed } from './assess.ts';
import type { Unchecked } from './diagnosis.ts';
import { blocks } from './diagnosis.ts';

export interface EngineOptions {
  /** How long a pod may take to start before that alone makes it stuck. */
  minAge: number;
  /** The pods for which the output shows what keeps them off every node. That reads all pods. */
  showsNodesFor?: (pod: Pod) => boolean;
  /** The output shows neither fixes nor what changed, so what those need is not read. */
  skipsFixes?: boolean;
  /** Is told of each check that throws. */
  onFailure?: (failure: Unchecked) => void;
  checks?: Check[];
  objectChecks?: ObjectCheck[];
  integrations?: Integration[];
}

export type Phase = 'run' | 'admit' | 'advise';

/** The check under which an integration's unread objects are reported, since it has no subcommand of its own. */
const INTEGRATIONS_CHECK = 'integrations';

/** Loaded late, so that a healthy pod does not pay for every integration's tables. */
let loaded: Promise<{ Hooks: typeof Hooks }> | undefined;
let registry: Promise<{ OBJECT_CHECKS: ObjectCheck[] }> | undefined;

/** What all the checks that know an object say of it together. */
export type Judged = Omit<Judgement, 'findings'> & { findings: Raised[] };

/** Runs the checks and integrations on one subject, and notes what they could not read. */
export class Examiner {
  readonly unchecked: Unchecked[] = [];
  private readonly cluster: Cluster;
  private readonly options: EngineOptions;

  constructor(cluster: Cluster, options: EngineOptions) {
    this.cluster = cluster;
    this.options = options;
  }

  objectContext(check = ''): ObjectContext {
    const { cluster, options } = this;
    return {
      optional: cluster,
      cluster: cluster.observed((query, answer) => {
        if (answer.state === 'unknown')
          this.unchecked.push({ check, resource: resourceOf(query), reason: answer.reason, detail: answer.detail });
      }),
      isOverdue: (time) => (elapsed(time, cluster.now) ?? -Infinity) >= options.minAge,
      isRecent: (time) => (elapsed(time, cluster.now) ?? Infinity) < options.minAge,
    };
  }

  context(pod: Pod, origin: Origin, check = ''): Context {
    const { showsNodesFor, skipsFixes } = this.options;
    const shows = { showsEveryNode: showsNodesFor?.(pod) ?? false, showsFixes: origin === 'cluster' && !skipsFixes };
    return { ...this.objectContext(check), pod, origin, ...shows };
  }

  async examinePod(phases: Phase[], pod: Pod, origin: Origin): Promise<Raised[]> {
    const examinations = (this.options.checks ?? CHECKS).flatMap((check) =>
      phases.flatMap((phase): [string, Examination][] => (check[phase] ? [[check.name, check[phase]]] : [])),
    );
    let findings: Finding[] = await gather(examinations, async ([name, examine]) => {
      const found = await this.guarded(name, () => examine(this.context(pod, origin, name)));
      return (found ?? []).map((finding) => raisedBy(finding, name));
    });
    if (findings.length > 0 || origin !== 'cluster' || isInDoubt(pod, this.cluster.now)) {
      const contextFor = (check = INTEGRATIONS_CHECK): Context => this.context(pod, origin, check);
      findings = await (await this.hooks()).pod(contextFor, findings);
    }
    return findings.map((finding) => raisedBy(finding));
  }

  /** What a workload's own state shows to the checks. */
  checkWorkload(workload: Workload): Promise<Raised[]> {
    return gather(this.options.checks ?? CHECKS, async (check) => {
      const found = await this.guarded(check.name, () => check.workload?.(this.objectContext(check.name), workload));
      return (found ?? []).map((finding) => raisedBy(finding));
    });
  }

  /** Undefined if no check knows the object. */
  async judge(object: AnyObject): Promise<Judged | undefined> {
    const all = await gather(await this.objectChecks(), async ({ name, examine }) => {
      const judgement = await this.guarded(name, () => examine(this.objectContext(name), object));
      return judgement ? [{ ...judgement, findings: judgement.findings.map((each) => raisedBy(each, name)) }] : [];
    });
    const sole = all.find(({ replacesOtherChecks }) => replacesOtherChecks);
    const judgements = sole ? [sole] : all;
    if (judgements.length === 0) return undefined;
    const found = judgements.flatMap(({ findings }) => findings);
    const contextFor = (check: string): ObjectContext => this.objectContext(check);
    const traced = found.length > 0 ? await (await this.hooks()).withMakers(contextFor, found) : [];
    return {
      findings: traced.map((finding) => raisedBy(finding)),
      members: judgements.flatMap(({ members = [] }) => members),
      state: judgements.find(({ state }) => state)?.state,
      status: judgements.find(({ status }) => status)?.status,
      replacesGeneralRule: judgements.some(({ replacesGeneralRule }) => replacesGeneralRule),
    };
  }

  /** The objects other than pods that the checks would have a scan examine. */
  async suspects(scope: Pick<Scope, 'namespace' | 'labels'>): Promise<AnyObject[]> {
    return gather(
      await this.objectChecks(),
      async ({ name, suspects }) => (await this.guarded(name, () => suspects?.(this.objectContext(name), scope))) ?? [],
    );
  }

  private async objectChecks(): Promise<ObjectCheck[]> {
    return this.options.objectChecks ?? (await (registry ??= import('../checks/object-registry.ts'))).OBJECT_CHECKS;
  }

  /** What the integrations have to say of a workload that is held back. */
  async examineWorkload(workload: Workload): Promise<Raised[]> {
    const findings = await (await this.hooks()).workload(this.objectContext(INTEGRATIONS_CHECK), workload);
    return findings.map((finding) => raisedBy(finding));
  }

  /** Undefined for a built-in kind that no integration has a rule for. */
  async examineObject(object: AnyObject): Promise<(Omit<Explained, 'findings'> & { findings: Raised[] }) | undefined> {
    const explained = await (await this.hooks()).object(this.objectContext(INTEGRATIONS_CHECK), object);
    return explained && { ...explained, findings: explained.findings.map((finding) => raisedBy(finding)) };
  }

  private async hooks(): Promise<Hooks> {
    const { Hooks } = await (loaded ??= import('../integrations/hooks.ts'));
    return new Hooks((name, work) => this.guarded(name, work), this.options.integrations);
  }

  availabilityAround(pod: Pod): Promise<Availability | undefined> {
    return availabilityAround(this.cluster, pod, !this.options.skipsFixes);
  }

  async withWhatChanged(pod: Pod, origin: Origin, findings: Timed[]): Promise<Timed[]> {
    const blockers = findings.filter(blocks);
    if (this.options.skipsFixes || blockers.length === 0) return findings;
    const explained = await this.guarded('containers', () => withWhatChanged(this.context(pod, origin), blockers));
    return [...(explained ?? blockers), ...findings.slice(blockers.length)];
  }

  /** One check's failure must not cost the others' findings. */
  async guarded<T>(check: string, work: () => Promise<T> | undefined): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      const failure: Unchecked = { check, resource: `the ${check} check`, reason: 'error', detail: reasonOf(error) };
      this.unchecked.push(failure);
      this.options.onFailure?.(failure);
      return undefined;
    }
  }
}

function raisedBy(finding: Finding & Partial<Raised>, ...checks: string[]): Raised {
  return { ...finding, checks: unique([finding.cause.check, ...(finding.checks ?? []), ...checks]) };
}
