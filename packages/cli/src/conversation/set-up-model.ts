import { autocomplete, intro, log, outro, password, select, text } from '@clack/prompts';
import {
  DEFAULTS,
  type Endpoint,
  listModels,
  type Settings,
  saveVariables,
  VARIABLES,
  type VariableName,
} from '@kerf/runtime/settings';
import { answerOf } from '../exit.ts';
import { prepare } from '../settings/prepare.ts';
import { oneLine } from '../terminal/printable.ts';

const SERVICES = [
  { value: 'OPENAI', label: 'OpenAI' },
  { value: 'ANTHROPIC', label: 'Anthropic' },
  {
    value: 'other',
    label: 'Another server',
    hint: 'Ollama, llama.cpp, vLLM, OpenRouter: any with the OpenAI API',
  },
] as const;

/** Asks for an endpoint, a key and a model, and saves them as the user's own. Returns the new settings. */
export async function setUpModel(settings: Settings): Promise<Settings> {
  const { values, files } = settings;
  intro('Kerf needs a model. Ctrl-C leaves without saving.');
  const initialValue = values.OPENAI_BASE_URL ? 'other' : values.ANTHROPIC_API_KEY ? 'ANTHROPIC' : 'OPENAI';
  const service = answerOf(
    await select({ message: 'Where does it run?', options: [...SERVICES], initialValue }),
  );
  const provider: Endpoint['provider'] = service === 'ANTHROPIC' ? 'ANTHROPIC' : 'OPENAI';
  const [urlName, keyName] = [`${provider}_BASE_URL`, `${provider}_API_KEY`] as const;
  const answers: Partial<Record<VariableName, string>> = {};

  // What is set already wins over the file that this writes, so it is not asked for.
  for (const name of [urlName, keyName]) {
    if (values[name]) log.info(`Using ${name} from ${oneLine(settings.origins[name]?.source ?? '')}.`);
  }
  let models: string[] | undefined;
  while (!models) {
    if (service === 'other' && !values[urlName]) answers[urlName] = await askAddress(answers[urlName]);
    if (!values[keyName]) answers[keyName] = await askKey(service === 'other');
    const baseURL = values[urlName] ?? new URL(answers[urlName] ?? DEFAULTS[urlName]);
    const endpoint: Endpoint = { provider, baseURL, apiKey: values[keyName] ?? answers[keyName] };
    models = await modelsAt(
      { ...endpoint, headers: values.OPENAI_EXTRA_HEADERS },
      Object.keys(answers).length > 0,
    );
  }
  answers[`${provider}_MODEL`] = await askModel(models);
  saveVariables(files.userEnv, answers);
  outro(`Saved in ${files.userEnv}`);
  return prepare({ dir: settings.directory });
}

/** `undefined` when the person wants to enter the address and key again. */
async function modelsAt(endpoint: Endpoint, canRetype: boolean): Promise<string[] | undefined> {
  const listing = await listModels(endpoint);
  if ('models' in listing) return listing.models;
  log.warn(`${oneLine(listing.problem)}.`);
  const options = [
    { value: true, label: canRetype ? 'Enter it again' : 'Try again' },
    { value: false, label: 'Go on all the same' },
  ];
  return answerOf(await select({ message: 'What now?', options })) ? undefined : [];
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

async function askModel(models: readonly string[]): Promise<string> {
  const message = 'Model';
  if (models.length === 0)
    return answerOf(await text({ message, validate: validator('OPENAI_MODEL') })).trim();
  const options = models.map((value) => ({ value, label: oneLine(value) }));
  const validate = (choice: unknown): string | undefined =>
    choice ? undefined : 'Choose one from the list.';
  return answerOf(await autocomplete({ message, options, maxItems: 8, validate }));
}

function validator(name: VariableName): (entry: string | undefined) => string | undefined {
  const { parse, expected } = VARIABLES[name];
  return (entry) =>
    entry?.trim() && parse(entry.trim(), '') !== undefined ? undefined : `It must be ${expected}.`;
}
