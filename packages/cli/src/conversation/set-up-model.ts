import { autocomplete, intro, log, outro, password, select, text } from '@clack/prompts';
import { checkProvider, findProviders, type ProviderStatus } from '@kerf/models';
import {
  providerOptions,
  type Settings,
  saveVariables,
  VARIABLES,
  type VariableName,
} from '@kerf/runtime/settings';
import { answerOf } from '../exit.ts';
import { prepare } from '../settings/prepare.ts';
import { oneLine } from '../terminal/printable.ts';

const OTHER = 'other server';

/** Offers the keys and local servers that are there, or asks for one, and saves the choice as the user's own. */
export async function setUpModel(settings: Settings): Promise<Settings> {
  const options = providerOptions(settings);
  intro('Kerf needs a model. Ctrl-C leaves without saving.');
  const providers = await findProviders(options);
  const choice = await askProvider(providers);
  const provider = providers.find(
    ({ id }) => id === (choice === OTHER ? 'openai' : choice),
  ) as ProviderStatus;
  const { id, isLocal, keyVariable, baseUrlVariable } = provider;
  const needsAddress = choice === OTHER || (!provider.available && (isLocal || id === 'azure'));
  const needsKey = choice === OTHER || (!provider.available && !isLocal);
  // What is set already wins over the file that this writes, so it is not asked for.
  const isOpen = (name: string | undefined): name is string => name !== undefined && !settings.origins[name];
  for (const name of [baseUrlVariable, keyVariable]) {
    const source = name && settings.origins[name]?.source;
    if (source) log.info(`Using ${name} from ${oneLine(source)}.`);
  }

  const answers: Record<string, string> = {};
  let models: string[] | undefined;
  while (!models) {
    if (needsAddress && isOpen(baseUrlVariable))
      answers[baseUrlVariable] = await askAddress(answers[baseUrlVariable]);
    if (needsKey && isOpen(keyVariable)) answers[keyVariable] = await askKey(choice === OTHER);
    const listing = await checkProvider(id, { ...options, env: { ...options.env, ...answers } });
    if ('models' in listing) models = listing.models;
    else if (!(await wantsRetry(listing.problem, Object.keys(answers).length > 0))) models = [];
  }
  answers.KERF_MODEL = `${id}/${await askModel(models, choice === OTHER ? undefined : provider.defaultModel)}`;
  saveVariables(settings.files.userEnv, answers);
  outro(`Saved in ${settings.files.userEnv}`);
  return prepare({ dir: settings.directory });
}

async function askProvider(providers: readonly ProviderStatus[]): Promise<string> {
  const optionOf = ({ id, label, foundBy }: ProviderStatus): { value: string; label: string } => ({
    value: id,
    label: oneLine(foundBy ? `${label} (found ${foundBy})` : label),
  });
  const found = providers.filter(({ available }) => available).map(optionOf);
  const rest = providers.filter(({ available }) => !available).map(optionOf);
  const other = { value: OTHER, label: 'Another server', hint: 'any with the OpenAI API' };
  const options = [...found, ...rest.toSpliced(2, 0, other)];
  return answerOf(await select({ message: 'Where does it run?', options, maxItems: 10 }));
}

async function wantsRetry(problem: string, canRetype: boolean): Promise<boolean> {
  log.warn(`${oneLine(problem)}.`);
  const options = [
    { value: true, label: canRetype ? 'Enter it again' : 'Try again' },
    { value: false, label: 'Go on all the same' },
  ];
  return answerOf(await select({ message: 'What now?', options }));
}

async function askAddress(initialValue: string | undefined): Promise<string> {
  const message = 'Its address, such as http://localhost:11434/v1';
  return answerOf(await text({ message, initialValue, validate: validator('OPENAI_BASE_URL') })).trim();
}

async function askKey(isOptional: boolean): Promise<string> {
  const message = isOptional ? 'API key (Enter for none)' : 'API key';
  const check = validator('OPENAI_API_KEY');
  const key = await password({
    message,
    validate: (entry) => (isOptional && !entry ? undefined : check(entry)),
  });
  return (answerOf(key) ?? '').trim();
}

async function askModel(models: readonly string[], usual: string | undefined): Promise<string> {
  const message = 'Model';
  if (models.length === 0)
    return answerOf(await text({ message, initialValue: usual, validate: validator('KERF_MODEL') })).trim();
  const options = models
    .toSorted((a, b) => Number(b === usual) - Number(a === usual))
    .map((value) => ({ value, label: oneLine(value) }));
  const validate = (choice: unknown): string | undefined =>
    choice ? undefined : 'Choose one from the list.';
  return answerOf(await autocomplete({ message, options, maxItems: 8, validate }));
}

function validator(name: VariableName): (entry: string | undefined) => string | undefined {
  const { parse, expected } = VARIABLES[name];
  return (entry) =>
    entry?.trim() && parse(entry.trim(), '') !== undefined ? undefined : `It must be ${expected}.`;
}
