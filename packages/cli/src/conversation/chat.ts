import { ConfigError } from '@kerf/schema';
import type { Choices } from '../assembly/choices.ts';
import { chooseBackend } from '../assembly/choose-backend.ts';
import type { SessionFlags } from '../flags.ts';
import { VERSION } from '../program.ts';
import { planSession } from '../sessions/plan-session.ts';
import { requireModel } from '../settings/choose-model.ts';
import { warnOfIgnored } from '../settings/prepare.ts';
import { confirmFolder } from '../settings/wide-folder.ts';
import { paintFor } from '../terminal/paint.ts';
import { oneLine } from '../terminal/printable.ts';
import { converse } from './converse.ts';

export async function chat(flags: SessionFlags): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new ConfigError(
      'A conversation needs a terminal. In a script, use kerf run "<task>", or see kerf --help.',
    );
  }
  const plan = await planSession(flags);
  await confirmFolder(plan.settings.directory, flags);
  const { OPENAI_MODEL, ANTHROPIC_MODEL } = plan.settings.values;
  if ((flags.backend ?? 'agent') === 'agent' && !(OPENAI_MODEL ?? ANTHROPIC_MODEL ?? plan.earlier?.modelID)) {
    plan.settings = await (await import('./set-up-model.ts')).setUpModel(plan.settings);
  }
  const { settings, earlier } = plan;
  const choices: Choices = { ...flags, approvals: flags.yes ? 'approve' : undefined };
  const backend = chooseBackend(settings, choices, earlier?.modelID);
  warnOfIgnored(settings);
  const worker =
    backend === 'agent' ? requireModel(settings, earlier?.modelID).modelID : `the ${backend} backend`;

  const paint = paintFor(process.stdout);
  const heading = `${paint('bold', `kerf ${VERSION}`)} · ${oneLine(`${worker} · ${settings.directory}`)}`;
  process.stdout.write(
    `${heading}\n${paint('dim', 'Say what you want done. /diff shows a turn, /undo takes it back, /help has more.')}\n\n`,
  );
  await converse(plan, choices, flags);
}
