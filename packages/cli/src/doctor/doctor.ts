import { existsSync } from 'node:fs';
import { checkSetup, listExtensions, type SetupCheck } from '@kerf/runtime/doctor';
import {
  DEFAULTS,
  inspectSettings,
  type Settings,
  VARIABLE_NAMES,
  VARIABLES,
  type VariableName,
} from '@kerf/runtime/settings';
import { type WithheldVariable, withheldVariables } from '@kerf/sandbox-local';
import { EXIT } from '../exit.ts';
import type { FolderFlags } from '../flags.ts';
import { enterFolder } from '../settings/prepare.ts';
import { type Paint, paintFor } from '../terminal/paint.ts';
import { counted, oneLine } from '../terminal/printable.ts';
import { VERSION } from '../version.ts';

const MARKS = { ok: ['green', '✓'], warning: ['yellow', '!'], failed: ['red', '✗'] } as const;

/** Unlike other commands, it continues past a bad setting, so that it can list them all. */
export async function doctor(flags: FolderFlags): Promise<void> {
  const settings = inspectSettings(enterFolder(flags));
  const paint = paintFor(process.stdout);
  const heading = `kerf ${VERSION} on Node ${process.versions.node} (${process.platform}, ${process.arch})`;
  process.stdout.write(
    [
      heading,
      '',
      ...settingLines(settings, paint),
      ...(await extensionLines(settings, paint)),
      '',
      paint('bold', 'Checks'),
      '',
    ].join('\n'),
  );

  const checks = await checkSetup(settings);
  const failed = checks.filter(({ status }) => status === 'failed');
  if (failed.some(({ name }) => name === 'settings')) process.exitCode = EXIT.usage;
  else if (failed.length > 0) process.exitCode = EXIT.failed;
  // An engine that never answered would keep the process alive.
  process.stdout.write(checks.map((check) => checkText(check, paint)).join(''), () => process.exit());
}

function checkText({ name, status, found, remedy }: SetupCheck, paint: Paint): string {
  const [colour, mark] = MARKS[status];
  const line = `  ${paint(colour, mark)} ${name.padEnd(13)}${oneLine(found)}\n`;
  return remedy ? `${line}${' '.repeat(17)}${oneLine(remedy)}\n` : line;
}

const NAME_WIDTH = Math.max(...VARIABLE_NAMES.map(({ length }) => length)) + 2;

const WITHHELD_FOR: Record<WithheldVariable['reason'], string> = {
  secret: 'May be secret',
  'agent-setting': 'For Kerf and its model',
  disruptive: 'Would redirect git or the shell',
};

/** Each setting with its source, the files that were looked for, and the variables that commands don't get. */
function settingLines(settings: Settings, paint: Paint): string[] {
  const { origins, files, trust, rules, repositoryRules, mcpServers } = settings;
  const variables = VARIABLE_NAMES.map((name) => {
    const source = origins[name]?.source;
    if (!source) return paint('dim', `  ${name.padEnd(NAME_WIDTH)}${unsetText(name, settings)}`);
    return `  ${name.padEnd(NAME_WIDTH)}${oneLine(valueText(name, settings))}  ${paint('dim', `from ${oneLine(source)}`)}`;
  });
  // Other providers' variables are too many to list, so only those that are set appear.
  for (const [name, value] of Object.entries(settings.modelEnv)) {
    if (name in VARIABLES) continue;
    const shown = settings.secretVariables.includes(name)
      ? '(hidden)'
      : value.replace(/[^/]*@|(?<=\?).*/g, '(hidden)');
    variables.push(
      `  ${name.padEnd(NAME_WIDTH)}${oneLine(shown)}  ${paint('dim', `from ${oneLine(origins[name]?.source ?? '')}`)}`,
    );
  }
  const fileLines = Object.values(files).map((file) => {
    const state = trust.ignoredFiles.includes(file)
      ? 'needs --trust'
      : existsSync(file)
        ? 'read'
        : 'not there';
    return `  ${oneLine(file)}  ${paint('dim', state)}`;
  });
  const totals = [
    `This folder is ${trust.trusted ? 'trusted' : 'not trusted'}`,
    counted(rules.length + repositoryRules.length, 'permission rule'),
    counted(Object.keys(mcpServers).length, 'MCP server'),
  ];
  return [
    paint('bold', 'Settings'),
    ...variables,
    '',
    paint('bold', 'Files'),
    ...fileLines,
    `  ${totals.join(' · ')}`,
    ...withheldLines(settings, paint),
  ];
}

async function extensionLines(settings: Settings, paint: Paint): Promise<string[]> {
  const { found, leftOut } = await listExtensions(settings);
  const lines = [
    ...found.map(
      ({ kind, name, source }) =>
        `  ${kind.padEnd(13)}${oneLine(name)}${name && '  '}${paint('dim', oneLine(source))}`,
    ),
    ...leftOut.map(
      ({ source, reason }) => `  ${paint('yellow', 'left out'.padEnd(13))}${oneLine(`${source}: ${reason}`)}`,
    ),
  ];
  return lines.length > 0 ? ['', paint('bold', 'Your set-up'), ...lines] : [];
}

function withheldLines({ passEnv, secretVariables, files }: Settings, paint: Paint): string[] {
  const byReason = Map.groupBy(
    withheldVariables(passEnv, process.env, secretVariables),
    ({ reason }) => reason,
  );
  if (byReason.size === 0) return [];
  const lines = [...byReason].map(([reason, variables]) => {
    const names = variables.map(({ name }) => oneLine(name)).sort();
    return `  ${WITHHELD_FOR[reason]}: ${names.join(' ')}`;
  });
  const remedy = `  To pass one, add its name to "passEnv" in ${oneLine(files.userJson)}.`;
  return ['', paint('bold', 'Variables held back from commands'), ...lines, paint('dim', remedy)];
}

function valueText(name: VariableName, { values }: Settings): string {
  const value = values[name];
  if (value === undefined) return '(not valid)';
  if (name.endsWith('_API_KEY')) return '(hidden)';
  // Some services take their key in the query.
  if (value instanceof URL) return value.origin + value.pathname + (value.search && '?(hidden)');
  if (typeof value !== 'object') return String(value);
  return Object.keys(value)
    .map((header) => `${header}=(hidden)`)
    .join(',');
}

function unsetText(name: VariableName, { withheld, dataDirectory }: Settings): string {
  if (withheld.includes(name)) return "kept from the repository's endpoint";
  const standard =
    name === 'KERF_DATA_DIR' ? oneLine(dataDirectory) : (DEFAULTS as Record<string, unknown>)[name];
  return standard === undefined ? 'not set' : `${standard}  by default`;
}
