import type { Selection } from '../diagnose/selection.ts';
import { isDeploy, isLabelled } from '../diagnose/selection.ts';
import type { SurveyOptions } from '../diagnose/survey.ts';
import { UserError } from '../errors.ts';
import { label } from '../kube/kinds.ts';
import { toDiagnosisList } from '../output/diagnosis-list.ts';
import { serialise } from '../output/formats.ts';
import { uncheckedNote } from '../output/notes.ts';
import { listOf } from '../words.ts';
import type { Flags } from './flags.ts';
import { screenFor } from './screen.ts';
import type { Session } from './session.ts';
import { connectionOf, openSession } from './session.ts';
import type { ExitStatus } from './subcommand.ts';
import { note, print, styleFor, withProgress } from './terminal.ts';
import type { Verdict } from './verdict.ts';
import { verdictOf } from './verdict.ts';

/** Whether the run is about certain objects, and so shows their fixes. A watch waits for what a selector gives. */
export const hasTargets = (selection: Selection, { watch }: Flags): boolean =>
  selection.targets.length > 0 || (Boolean(watch) && isLabelled(selection));

/** Only the formats that show every node pay for reading every pod. */
export function surveyOptions({ minAge, selection }: Session, flags: Flags): SurveyOptions {
  const { output, watch } = flags;
  return {
    minAge,
    withNodes: output !== undefined && output !== 'name',
    skipsFixes: output === 'name' || (!hasTargets(selection, flags) && (output ?? 'wide') === 'wide'),
    isBrief: output === undefined,
    // Scripts delete what `-o name` lists, so it must list no pod that lacks the labels.
    members: watch ? 'all' : output === 'name' ? 'none' : 'missed',
  };
}

function leftOutNote(diagnoses: Verdict['diagnoses']): string[] {
  const names = listOf(diagnoses.map(({ subject }) => label(subject)));
  return names ? [`Also stuck: ${names}. Add --all-kinds to have -o name print such objects too.`] : [];
}

export async function show(verdict: Verdict, session: Session, flags: Flags): Promise<void> {
  const { selection } = session;
  const unnamed =
    flags.output === 'name' && !flags['all-kinds'] ? verdict.diagnoses.filter(({ isBeyondPods }) => isBeyondPods) : [];
  const shown = verdict.diagnoses.filter((diagnosis) => !unnamed.includes(diagnosis));
  const list = toDiagnosisList(shown, connectionOf(flags), verdict.unchecked);
  const serialised = await serialise(list, flags.output, flags.watch);
  if (serialised !== undefined) {
    print(serialised);
    if (verdict.doubts) note(...verdict.remarks);
    if (flags.output === 'name') note(...leftOutNote(unnamed), ...uncheckedNote(list));
    return;
  }
  const view = isDeploy(selection) ? 'deploy' : hasTargets(selection, flags) ? 'named' : 'scan';
  const notes = [...verdict.remarks, ...uncheckedNote(list)];
  if (flags.output === 'markdown') {
    print((await import('../output/markdown/document.ts')).markdown(view, list.items, notes));
    return;
  }
  const style = styleFor(flags);
  if (view === 'deploy') print((await import('../output/deploy-view.ts')).deployView(style, list.items));
  else if (view === 'named') print((await import('../output/item-view.ts')).namedView(style, list.items));
  else {
    const { scanView } = await import('../output/scan-view.ts');
    const screen = screenFor(session, flags, notes);
    print(scanView(style, list.items, selection.namespace === undefined, { node: selection.node, screen }));
  }
  note(...notes);
}

export async function diagnose(flags: Flags, check?: string): Promise<ExitStatus> {
  if (flags.timeout !== undefined || flags['stable-for'] !== undefined)
    throw new UserError('--timeout and --stable-for need --watch; --request-timeout limits single requests');
  if (flags['fail-fast']) throw new UserError('--fail-fast needs --watch');
  const session = await openSession(flags, check);
  // The checks load while the first connections are on their way.
  const { survey } = await import('../diagnose/survey.ts');
  const result = await withProgress(
    'Diagnosing',
    survey(session.source.open(), session.selection, surveyOptions(session, flags)),
  );
  const verdict = verdictOf(result, session.selection, session.check);
  await show(verdict, session, flags);
  return verdict.status;
}
