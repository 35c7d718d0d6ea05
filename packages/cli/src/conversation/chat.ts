import { homedir } from 'node:os';
import { createKerf } from '@kerf/runtime';
import { namedModel } from '@kerf/runtime/settings';
import { ConfigError } from '@kerf/schema';
import { kerfOptions } from '../kerf-options.ts';
import { attachedPaths } from '../run/attached-paths.ts';
import { approveWithinSandbox } from '../sandbox/options.ts';
import { checkPlan, planSession } from '../sessions/find-session.ts';
import { confirmFolder } from '../settings/prepare.ts';
import { canRedraw, paintFor } from '../terminal/paint.ts';
import { oneLine } from '../terminal/printable.ts';
import { VERSION } from '../version.ts';
import type { ConversationSetup } from './conversation.ts';

export async function chat(flags: ConversationSetup['flags']): Promise<void> {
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
  const worker = await checkPlan(kerf, plan, flags);
  const attach = attachedPaths(flags, settings.directory, worker.backend);
  const converse = canRedraw(process.stdout)
    ? (await import('./screen-chat.ts')).screenChat
    : (await import('./plain-chat.ts')).plainChat;

  const paint = paintFor(process.stdout);
  const folder = `${settings.directory}/`.replace(`${homedir()}/`, '~/').slice(0, -1);
  const heading = `${paint(['bold', 'cyan'], 'kerf')} ${paint('dim', VERSION)}  ${oneLine(folder)}`;
  const more = process.stdout.columns < 80 ? '' : '@ attaches a file, ! runs a command, ';
  const hint = `Say what you want done. ${more}/help has more.`;
  process.stdout.write(`${heading}\n${paint('dim', hint)}\n`);
  const id = await converse({ kerf, plan, flags: { ...flags, attach }, worker, starting });
  if (id) process.stdout.write(`\n${paint('dim', `To carry on: kerf --session ${id}`)}\n`);
}
