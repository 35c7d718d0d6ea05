import { autocomplete, intro, log, outro, password, select, text } from '@clack/prompts';
import {
  entryProblem,
  type ModelAnswers,
  type ModelSource,
  type Settings,
  startModelSetUp,
} from '@kerf/runtime/settings';
import { answerOf } from '../exit.ts';
import { prepare } from '../settings/prepare.ts';
import { oneLine } from '../terminal/printable.ts';

/** Offers the keys and local servers that are there, or asks for one, and saves the choice as the user's own. */
export async function setUpModel(settings: Settings): Promise<Settings> {
  intro('Kerf needs a model. Ctrl-C leaves without saving.');
  const { sources, check, save } = await startModelSetUp(settings);
  const { id, needsAddress, needsKey, notes, defaultModel } = await askSource(sources);
  for (const note of notes) log.info(oneLine(note));

  const answers: ModelAnswers = { source: id };
  let models: string[] | undefined;
  while (!models) {
    if (needsAddress) answers.address = await askAddress(answers.address);
    if (needsKey !== 'no') answers.key = await askKey(needsKey === 'optional');
    const listing = await check(answers);
    if ('models' in listing) models = listing.models;
    else if (!(await wantsRetry(listing.problem, needsAddress || needsKey !== 'no'))) models = [];
  }
  save({ ...answers, model: await askModel(models, defaultModel) });
  outro(`Saved in ${settings.files.userEnv}`);
  return prepare({ dir: settings.directory });
}

async function askSource(sources: readonly ModelSource[]): Promise<ModelSource> {
  const options = sources.map((value) => ({
    value,
    label: oneLine(value.foundBy ? `${value.label} (found ${value.foundBy})` : value.label),
  }));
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
  return answerOf(await text({ message, initialValue, validate: (entry) => entryProblem('address', entry) }));
}

async function askKey(isOptional: boolean): Promise<string | undefined> {
  return answerOf(
    await password({
      message: isOptional ? 'API key (Enter for none)' : 'API key',
      validate: (entry) => (isOptional && !entry ? undefined : entryProblem('key', entry)),
    }),
  );
}

async function askModel(models: readonly string[], usual: string | undefined): Promise<string> {
  const message = 'Model';
  if (models.length === 0)
    return answerOf(
      await text({ message, initialValue: usual, validate: (entry) => entryProblem('model', entry) }),
    );
  const options = models
    .toSorted((a, b) => Number(b === usual) - Number(a === usual))
    .map((value) => ({ value, label: oneLine(value) }));
  const validate = (choice: unknown): string | undefined =>
    choice ? undefined : 'Choose one from the list.';
  return answerOf(await autocomplete({ message, options, maxItems: 8, validate }));
}
