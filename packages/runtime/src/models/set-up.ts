import { checkProvider, findProviders, type ProviderStatus } from '@kerf/models';
import { ValidationError } from '@kerf/schema';
import type { Settings } from '../settings/load.ts';
import { saveVariables } from '../settings/settings-file.ts';
import { VARIABLES } from '../settings/variables.ts';
import { providerOptions } from './choose-model.ts';

const OTHER = 'other server';
const CHECKED_AS = { address: 'OPENAI_BASE_URL', key: 'OPENAI_API_KEY', model: 'KERF_MODEL' } as const;

/** A place where a first model can run, and what the person must enter for it. It holds no key. */
export interface ModelSource {
  id: string;
  label: string;
  /** The variable or address by which it was found. */
  foundBy?: string;
  needsAddress: boolean;
  needsKey: 'yes' | 'optional' | 'no';
  /** Says which of its variables are set already, and where. */
  notes: string[];
  defaultModel?: string;
}

/** What a person has entered for one source. */
export interface ModelAnswers {
  source: string;
  address?: string;
  key?: string;
}

/** The steps of choosing a first model, for any interface. */
export interface ModelSetUp {
  /** Those that were found come first. */
  sources: ModelSource[];
  /** Asks the source for its models. */
  check(answers: ModelAnswers): Promise<{ models: string[] } | { problem: string }>;
  /** Saves the choice in the user's own settings. */
  save(answers: ModelAnswers & { model: string }): void;
}

/** Why an entry can't be used, or `undefined` when it can. */
export function entryProblem(field: 'address' | 'key' | 'model', entry = ''): string | undefined {
  const { parse, expected } = VARIABLES[CHECKED_AS[field]];
  return entry.trim() && parse(entry.trim(), '') !== undefined ? undefined : `It must be ${expected}.`;
}

/** Finds the keys and local servers that are there. */
export async function startModelSetUp(settings: Settings): Promise<ModelSetUp> {
  const options = providerOptions(settings);
  const providers = await findProviders(options);
  const providerOf = (source: string): ProviderStatus =>
    providers.find(({ id }) => id === (source === OTHER ? 'openai' : source)) as ProviderStatus;
  // What is set already wins over the file that this writes, so it is not asked for.
  const isOpen = (name: string | undefined): boolean => name !== undefined && !settings.origins[name];

  function sourceOf(id: string): ModelSource {
    const { label, foundBy, available, isLocal, keyVariable, baseUrlVariable, defaultModel } = providerOf(id);
    const isOther = id === OTHER;
    const wantsKey = isOther ? 'optional' : available || isLocal ? 'no' : 'yes';
    return {
      id,
      ...(isOther ? { label: 'Another server with the OpenAI API' } : { label, foundBy, defaultModel }),
      needsAddress: (isOther || (!available && (isLocal || id === 'azure'))) && isOpen(baseUrlVariable),
      needsKey: isOpen(keyVariable) ? wantsKey : 'no',
      notes: [baseUrlVariable, keyVariable].flatMap((name) => {
        const origin = name && settings.origins[name]?.source;
        return origin ? `Using ${name} from ${origin}.` : [];
      }),
    };
  }

  const idsOf = (found: boolean): string[] =>
    providers.filter(({ available }) => available === found).map(({ id }) => id);
  const sources = [...idsOf(true), ...idsOf(false).toSpliced(2, 0, OTHER)].map(sourceOf);

  function variablesOf({ source: id, address, key }: ModelAnswers): Record<string, string> {
    const source = sources.find((each) => each.id === id);
    if (!source) throw new ValidationError(`There is no provider "${id}".`);
    const { baseUrlVariable = '', keyVariable = '' } = providerOf(id);
    const hasKey = source.needsKey === 'yes' || (source.needsKey === 'optional' && key?.trim());
    return {
      ...(source.needsAddress && { [baseUrlVariable]: checked('address', address) }),
      ...(hasKey && { [keyVariable]: checked('key', key) }),
    };
  }

  return {
    sources,
    async check(answers) {
      const env = { ...options.env, ...variablesOf(answers) };
      const listing = await checkProvider(providerOf(answers.source).id, { ...options, env });
      // A server may quote the key that it refuses.
      const key = answers.key?.trim();
      return 'problem' in listing && key
        ? { problem: listing.problem.replaceAll(key, '[redacted]') }
        : listing;
    },
    save(answers) {
      const variables = variablesOf(answers);
      const KERF_MODEL = `${providerOf(answers.source).id}/${checked('model', answers.model)}`;
      saveVariables(settings.files.userEnv, { ...variables, KERF_MODEL });
    },
  };
}

function checked(field: keyof typeof CHECKED_AS, entry = ''): string {
  const problem = entryProblem(field, entry);
  if (problem) throw new ValidationError(`The ${field} can't be used. ${problem}`);
  return entry.trim();
}
