import { createKerf } from '@kerf/runtime';
import { namedModel } from '@kerf/runtime/settings';
import { ConfigError } from '@kerf/schema';
import type { SessionFlags } from '../flags.ts';
import { kerfOptions } from '../kerf-options.ts';
import { attachedPaths } from '../run/attached-paths.ts';
import { approveWithinSandbox } from '../sandbox/options.ts';
import { checkPlan, planSession } from '../sessions/find-session.ts';
import { confirmFolder } from '../settings/prepare.ts';
import { paintFor } from '../terminal/paint.ts';
import { oneLine } from '../terminal/printable.ts';
import { VERSION } from '../version.ts';
import { converse } from './converse.ts';

export async function chat(flags: SessionFlags): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new ConfigError(
      'A conversation needs a terminal. In a script, use kerf run "<task>", or see kerf --help.',
    );
  }
  const plan = await planSession(flags);
  await confirmFolder(plan.settings.directory, flags);
  const hasModel = flags.model ?? namedModel(plan.settings) ?? plan.earlier?.model ?? plan.earlier?.modelID;
  if ((flags.backend ?? 'agent') === 'agent' && !hasModel) {
    plan.settings = await (await import('./set-up-model.ts')).setUpModel(plan.settings);
  }
  const { settings } = plan;
  const starting = { controller: new AbortController() };
  await using kerf = await createKerf({
    ...kerfOptions(flags),
    settings,
    ask: flags.yes ? approveWithinSandbox({ canAsk: true }) : 'wait',
    allowWideFolder: true,
    // Each message has its own controller, so that an interrupt cancels only that start.
    get signal() {
      return starting.controller.signal;
    },
  });
  const { backend, model } = await checkPlan(kerf, plan, flags);
  const attach = attachedPaths(flags, settings.directory, backend);
  const worker = model?.id ?? `the ${backend} backend`;

  const paint = paintFor(process.stdout);
  const heading = `${paint('bold', `kerf ${VERSION}`)} · ${oneLine(`${worker} · ${settings.directory}`)}`;
  process.stdout.write(
    `${heading}\n${paint('dim', 'Say what you want done. /diff shows a turn, /undo takes it back, /help has more.')}\n\n`,
  );
  await converse({ kerf, plan, flags: { ...flags, attach }, starting });
}
