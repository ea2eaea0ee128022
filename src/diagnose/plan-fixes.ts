import { Cluster } from '../cluster/cluster.ts';
import { remember } from '../collections.ts';
import type { Action, Fix } from '../fixes/action.ts';
import type { Plan, PlannedFix } from '../fixes/plan.ts';
import { combine, wordPlan } from '../fixes/plan.ts';
import { planActions } from '../fixes/planner.ts';
import { label } from '../kube/kinds.ts';
import { idOf } from '../kube/objects.ts';
import type { Assessment, Diagnosis } from './diagnosis.ts';
import type { Rehearsed } from './rehearsal/rehearse.ts';
import { blockersAfter, judge } from './rehearsal/rehearse.ts';

export type PlannedDiagnosis = Diagnosis<PlannedFix>;

const quoted = ({ object, message }: Assessment): string => `${label(object)}: ${message}`;

/** To rehearse a change to a pod's spec finds all its faults again, so the more it has, the fewer get one. */
const mostEdited = (findings: number): number => Math.ceil(400 / findings);

const editsSpec = ({ actions = [] }: Fix): boolean => actions.some(({ type }) => type === 'editPod');
const isRollback = ({ actions = [] }: Fix): boolean => actions.some(({ type }) => type === 'rollBack');
const deferred = ({ summary }: Fix): Fix => ({
  summary: `${summary.replace(/\.$/, '')}. The command is shown once fewer faults are left.`,
});

interface Trial extends Rehearsed {
  plan: Plan;
}

/** Turns the fixes that checks offer into what the user gets: planned, rehearsed, then worded. */
class FixPlanner {
  private readonly cluster: Cluster;
  private readonly isBrief: boolean;
  /** Replicas, and the chains that reach one object, would otherwise have the same change worked out again. */
  private readonly planned = new WeakMap<Fix, Promise<PlannedFix[]>>();
  private readonly rehearsed = new Map<string, Promise<Assessment[]>>();

  constructor(cluster: Cluster, isBrief: boolean) {
    this.cluster = cluster;
    this.isBrief = isBrief;
  }

  findings(findings: Assessment[], above: Assessment[] = []): Promise<Assessment<PlannedFix>[]> {
    const known = [...above, ...findings];
    return Promise.all(
      findings.map(async (finding, index) => {
        const fixes = finding.fixes.map((fix) =>
          index >= mostEdited(findings.length) && editsSpec(fix) ? deferred(fix) : fix,
        );
        const [offers, because] = await Promise.all([
          this.offers(fixes, (fix) => remember(this.planned, fix, () => this.fix(fix, finding, known))),
          finding.because && this.findings(finding.because, known),
        ]);
        const isRefused = (offer: PlannedFix[]): number => Number(offer.some(({ isRefused }) => isRefused));
        return { ...finding, because, fixes: offers.sort((a, b) => isRefused(a) - isRefused(b)).flat() };
      }),
    );
  }

  /** Once the first fix has given a command, `shortlist` in the output takes no other but a rollback. Those stay words. */
  private async offers(fixes: Fix[], plan: (fix: Fix) => Promise<PlannedFix[]>): Promise<PlannedFix[][]> {
    const [first] = fixes;
    const isLeftOut = async (fix: Fix): Promise<boolean> =>
      this.isBrief &&
      first !== undefined &&
      fix !== first &&
      !isRollback(fix) &&
      (await plan(first)).at(-1)?.type === 'change';
    return Promise.all(fixes.map(async (fix) => plan((await isLeftOut(fix)) ? { summary: fix.summary } : fix)));
  }

  private async fix({ summary, actions, look }: Fix, finding: Assessment, known: Assessment[]): Promise<PlannedFix[]> {
    if (!actions) return [{ type: look ? 'look' : 'advice', summary, command: look, risk: 'safe' }];
    const type = isRollback({ summary, actions }) ? 'rollback' : 'change';
    const worded = ({ plan, uncovered }: Trial, ...notes: string[]): PlannedFix[] => {
      const next = uncovered
        .slice(0, 2)
        .map((each) => `After that it would still be blocked by ${each.cause.name} (${quoted(each)}).`);
      return wordPlan(summary, combine({ commands: [], notes }, plan, { commands: [], warnings: next }), type);
    };
    const trial = await this.trial(actions, finding, known);
    // Going back is worth it only if it ends the trouble.
    const obstacle = trial.obstacle ?? (type === 'rollback' ? trial.uncovered[0] : undefined);
    if (!obstacle) return worded(trial);

    // What would refuse the change, such as a quota, can often be changed first.
    const [first] =
      obstacle.cause === finding.cause && idOf(obstacle.object) === idOf(finding.object) ? [] : obstacle.fixes;
    const preparations = first?.actions?.every((action) => action.type === 'patch') ? first.actions : undefined;
    const second = preparations && (await this.trial([...preparations, ...actions], finding, known));
    if (first && second && !second.obstacle)
      return worded(
        second,
        `That alone would be refused (${quoted(obstacle)}), so the first step changes that. ${first.summary}`,
      );
    const verdict = obstacle.cause === finding.cause ? 'would not be enough' : 'would be refused';
    const idea = summary.replace(/(: then |\. Whether it then ).*|\.$/, '');
    return [
      {
        type: 'advice',
        summary: `Ruled out: ${idea}. It ${verdict} (${quoted(obstacle)}).`,
        risk: 'safe',
        isRefused: true,
      },
    ];
  }

  private async trial(actions: Action[], finding: Assessment, known: Assessment[]): Promise<Trial> {
    const plan = await planActions(this.cluster, actions);
    const { result } = plan;
    if (!result) return { plan, uncovered: [] };
    const key = JSON.stringify([result, actions.filter(({ type }) => type !== 'editPod'), finding.step]);
    const after = await remember(this.rehearsed, key, () => blockersAfter(this.cluster, finding, result, actions));
    return { plan, ...judge(finding, known, after) };
  }
}

export function planFixes(cluster: Cluster, diagnoses: Diagnosis[], isBrief = false): Promise<PlannedDiagnosis[]> {
  const planner = new FixPlanner(cluster, isBrief);
  return Promise.all(diagnoses.map(async (each) => ({ ...each, findings: await planner.findings(each.findings) })));
}

/** For output that shows no fixes, which spares the reads that planning them would take. */
export function withoutFixes(diagnosis: Diagnosis): PlannedDiagnosis {
  const bare = (finding: Assessment): Assessment<PlannedFix> => ({
    ...finding,
    fixes: [],
    because: finding.because?.map(bare),
  });
  return { ...diagnosis, findings: diagnosis.findings.map(bare) };
}
