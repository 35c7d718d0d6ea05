import { messageOf } from '@kerf/schema/utils';
import { webTools } from '@kerf/tool-web';
import { webOptions } from '../assembly/web-options.ts';
import { EXIT } from '../exit.ts';
import type { FolderFlags } from '../flags.ts';
import { VERSION } from '../program.ts';
import { inspectSettings } from '../settings/load.ts';
import { enterFolder } from '../settings/prepare.ts';
import { type Paint, paintFor } from '../terminal/paint.ts';
import { oneLine } from '../terminal/printable.ts';
import { checkSandboxes } from './check-sandboxes.ts';
import { type Check, checkDataFolder, checkEndpoint, checkGit, checkRipgrep } from './checks.ts';
import { settingLines } from './setting-lines.ts';

const MARKS = { ok: ['green', '✓'], warning: ['yellow', '!'], failed: ['red', '✗'] } as const;

/** Unlike other commands, it goes on past a bad setting, so as to name them all. */
export async function doctor(flags: FolderFlags): Promise<void> {
  const settings = inspectSettings(enterFolder(flags));
  const paint = paintFor(process.stdout);
  const heading = `kerf ${VERSION} on Node ${process.versions.node} (${process.platform}, ${process.arch})`;
  process.stdout.write(
    [heading, '', ...settingLines(settings, paint), '', paint('bold', 'Checks'), ''].join('\n'),
  );

  const problems = [...settings.problems];
  // With a bad address left out, the check would take the key to the default one.
  const endpoint =
    problems.length > 0
      ? undefined
      : checkEndpoint(settings).catch((error) => void problems.push(messageOf(error)));
  try {
    webTools(webOptions(settings.web));
  } catch (error) {
    problems.push(`In ${settings.files.userJson}, ${messageOf(error)}`);
  }
  const results = await Promise.all([endpoint, checkDataFolder(settings), checkGit(), checkRipgrep()]);
  // Their libraries are slow to load, which would count against the time limits of the checks above.
  results.push(...(await checkSandboxes()));
  const checks: Check[] = [
    ...problems.map((found) => ({ name: 'settings', status: 'failed', found }) as const),
    ...settings.warnings.map((found) => ({ name: 'settings', status: 'warning', found }) as const),
    ...results.filter((check) => check !== undefined),
  ];
  if (problems.length > 0) process.exitCode = EXIT.usage;
  else if (checks.some(({ status }) => status === 'failed')) process.exitCode = EXIT.failed;
  // An engine that never answered would keep the process alive.
  process.stdout.write(checks.map((check) => checkText(check, paint)).join(''), () => process.exit());
}

function checkText({ name, status, found, remedy }: Check, paint: Paint): string {
  const [colour, mark] = MARKS[status];
  const line = `  ${paint(colour, mark)} ${name.padEnd(13)}${oneLine(found)}\n`;
  return remedy ? `${line}${' '.repeat(17)}${oneLine(remedy)}\n` : line;
}
