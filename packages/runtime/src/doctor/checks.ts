import { execFile } from 'node:child_process';
import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { checkProvider, resolveModel } from '@kerf/models';
import { messageOf } from '@kerf/schema/text';
import { webTools } from '@kerf/tool-web';
import { webOptions } from '../assembly/tools.ts';
import { chooseModel, explainMissingKey, howToSetModel, providerOptions } from '../models/choose-model.ts';
import type { Settings } from '../settings/load.ts';
import { whyNotConfined } from '../workspaces/open-workspace.ts';
import { providerFor } from '../workspaces/policy.ts';
import { checkLanguageServers } from './language-servers.ts';
import { ENGINE_REMEDIES } from './remedies.ts';
import type { SetupCheck } from './setup-check.ts';

const TIMEOUT_MS = 10_000;
const MODELS_NAMED = 5;

/** Checks the settings, the endpoint, the programs that Kerf needs and the sandboxes. It spends no tokens. */
export async function checkSetup(settings: Settings): Promise<SetupCheck[]> {
  const problems = [...settings.problems];
  // With a bad address left out, the check would take the key to the default one.
  const endpoint =
    problems.length > 0
      ? undefined
      : checkModel(settings).catch(
          (error) => void problems.push(messageOf(explainMissingKey(error, settings))),
        );
  try {
    webTools(webOptions(settings.web));
  } catch (error) {
    problems.push(`In ${settings.files.userJson}, ${messageOf(error)}`);
  }
  const results = await Promise.all([
    endpoint,
    checkDataFolder(settings),
    checkGit(),
    checkRipgrep(),
    checkLanguageServers(settings),
  ]);
  // Their libraries are slow to load, which would count against the time limits of the checks above.
  results.push(...(await checkSandboxes(settings)));
  return [
    ...problems.map((found) => ({ name: 'settings', status: 'failed', found }) as const),
    ...settings.warnings.map((found) => ({ name: 'settings', status: 'warning', found }) as const),
    ...results.flat().filter((check) => check !== undefined),
  ];
}

async function checkModel(settings: Settings): Promise<SetupCheck[]> {
  const name = 'endpoint';
  const wanted = chooseModel(settings);
  if (!wanted)
    return [{ name, status: 'warning', found: 'no model is set', remedy: howToSetModel(settings) }];
  const options = providerOptions(settings);
  const listing = await checkProvider(wanted, options);
  if ('problem' in listing) {
    const { isCertain, problem, remedy } = listing;
    return [{ name, status: isCertain ? 'failed' : 'warning', found: problem, remedy }];
  }
  const model = await resolveModel(wanted, options);
  const { host } = new URL(model.baseUrl);
  const listed = listing.models.slice(0, MODELS_NAMED).join(', ') || 'none';
  const { contextWindow, maxOutputTokens } = model.limits;
  const prices = await model.prices();
  const price = prices
    ? `$${prices.input} in and $${prices.output} out for a million tokens`
    : 'price unknown';
  return [
    listing.models.includes(model.name)
      ? { name, status: 'ok', found: `${host} serves ${model.name}` }
      : {
          name,
          status: 'warning',
          found: `${host} answers, but does not list ${model.name}`,
          remedy: `Check the model's name, unless it is an alias. Among those listed: ${listed}.`,
        },
    {
      name: 'model',
      status: 'ok',
      found: `${model.id}: a window of ${contextWindow} tokens, ${maxOutputTokens} for a reply; ${price}`,
      remedy: model.notes.join(' ') || undefined,
    },
  ];
}

/** In older versions, `ls-files --ignored --directory` does not look into untracked folders. */
const OLDEST_GIT = '2.32';

async function checkGit(): Promise<SetupCheck> {
  const version = await versionOf('git');
  if (version && version.localeCompare(`git version ${OLDEST_GIT}`, 'en', { numeric: true }) < 0) {
    const remedy = `Install git ${OLDEST_GIT} or later. With this one, undoing a change to .gitignore can remove files that it ignored.`;
    return { name: 'git', status: 'warning', found: version, remedy };
  }
  if (version) return { name: 'git', status: 'ok', found: version };
  const remedy = "Install git. Without it there is no undo, and a diff misses the shell's changes.";
  return { name: 'git', status: 'failed', found: 'not found', remedy };
}

async function checkRipgrep(): Promise<SetupCheck> {
  const own = await import('@vscode/ripgrep').then(({ rgPath }) => versionOf(rgPath)).catch(() => undefined);
  const version = own ?? (await versionOf('rg'));
  if (version) return { name: 'ripgrep', status: 'ok', found: version };
  const remedy = 'Install ripgrep. Until then, search uses git grep or grep, which are slower.';
  return { name: 'ripgrep', status: 'warning', found: 'not found', remedy };
}

function checkDataFolder({ dataDirectory }: Settings): SetupCheck {
  const name = 'data folder';
  let nearest = dataDirectory;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    accessSync(`${nearest}/`, constants.W_OK | constants.X_OK);
    return { name, status: 'ok', found: dataDirectory };
  } catch (error) {
    return {
      name,
      status: 'failed',
      found: messageOf(error),
      remedy: 'Set KERF_DATA_DIR to a folder that you can write.',
    };
  }
}

async function versionOf(program: string): Promise<string | undefined> {
  const run = promisify(execFile)(program, ['--version'], { timeout: TIMEOUT_MS });
  return (await run.catch(() => undefined))?.stdout.split('\n', 1)[0];
}

/** Each is optional, so one that is unreachable is only a warning. */
async function checkSandboxes(settings: Settings): Promise<SetupCheck[]> {
  const loading = (['docker', 'k8s'] as const).map((name) => ({
    name,
    provider: providerFor({ kind: name }),
  }));
  await Promise.allSettled(loading.map(({ provider }) => provider));
  const checks = loading.map(async ({ name, provider }): Promise<SetupCheck> => {
    const silence = sleep(TIMEOUT_MS, 'no answer in 10 seconds', { ref: false });
    const problem = await Promise.race([
      provider.then(async (ready) => void (await ready.list())).catch(messageOf),
      silence,
    ]);
    if (problem) return { name, status: 'warning', found: problem, remedy: ENGINE_REMEDIES[name] };
    return { name, status: 'ok', found: 'answers' };
  });
  return Promise.all([checkConfinement(settings), ...checks]);
}

async function checkConfinement({ directory, values }: Settings): Promise<SetupCheck> {
  const name = 'confined';
  if (values.KERF_SANDBOX === 'local') {
    const remedy = 'Unset KERF_SANDBOX to confine them.';
    return { name, status: 'warning', found: 'KERF_SANDBOX=local, so commands run unconfined', remedy };
  }
  const remedy = await whyNotConfined(directory);
  if (!remedy) return { name, status: 'ok', found: 'commands are confined' };
  const isFatal = values.KERF_SANDBOX === 'confined';
  const found = `commands can't be confined, so ${isFatal ? 'no turn can start' : 'they ask first'}`;
  return { name, status: isFatal ? 'failed' : 'warning', found, remedy };
}
