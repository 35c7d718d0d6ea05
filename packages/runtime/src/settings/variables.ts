import { resolvePath } from './folders.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error'] as const;

interface Variable<Value> {
  /** `undefined` for text that is not a value. `base` is the folder that a relative path starts from. */
  parse(text: string, base: string): Value | undefined;
  /** Finishes the sentence "It must be …". */
  expected: string;
  /** The value is never printed. */
  secret?: boolean;
}

const name: Variable<string> = {
  parse: (text) => (/\p{Cc}/u.test(text) ? undefined : text),
  expected: 'a name on one line',
};

const key: Variable<string> = {
  parse: (text) => (/^[ -~]+$/.test(text) ? text : undefined),
  expected: 'plain ASCII on one line: copy it again',
  secret: true,
};

const url: Variable<URL> = {
  parse(text) {
    const parsed = URL.parse(text);
    return parsed && /^https?:$/.test(parsed.protocol) && !parsed.username && !parsed.password
      ? parsed
      : undefined;
  },
  expected: 'an http or https address with no password in it, such as http://localhost:11434/v1',
  // A bad address may hold a password.
  secret: true,
};

function wholeNumber(least: number, most: number): Variable<number> {
  return {
    parse(text) {
      const value = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/[,_]/g, '')) : Number.NaN;
      return value >= least && value <= most ? value : undefined;
    },
    expected: `a whole number from ${least} to ${most}`,
  };
}

const temperature: Variable<number> = {
  parse: (text) => (/^\d*\.?\d+$/.test(text) && Number(text) <= 2 ? Number(text) : undefined),
  expected: 'a number from 0 to 2, such as 0.7, or empty',
};

const headers: Variable<Record<string, string>> = {
  parse(text) {
    // A comma starts a new header only where a name and `=` follow, so a value may hold commas.
    const pairs = text
      .replace(/,$/, '')
      .split(/,(?= *[\w.-]+ *=)/)
      .map((pair) => /^ *([\w.-]+) *=([ -~]*)$/.exec(pair));
    if (pairs.includes(null)) return undefined;
    return Object.fromEntries(pairs.map((pair) => [pair?.[1], pair?.[2]?.trim()]));
  },
  expected: 'in the form A=1,B=2, in plain ASCII',
  secret: true,
};

const flag: Variable<boolean> = {
  parse: (text) =>
    /^(true|yes|on|1)$/i.test(text) ? true : /^(false|no|off|0)$/i.test(text) ? false : undefined,
  expected: 'true or false',
};

const level: Variable<(typeof LOG_LEVELS)[number]> = {
  parse: (text) => LOG_LEVELS.find((each) => each === text.toLowerCase()),
  expected: 'debug, info, warn or error',
};

export const VERIFY_MODES = ['quick', 'full', 'off'] as const;

const verifyMode: Variable<(typeof VERIFY_MODES)[number]> = {
  parse: (text) => VERIFY_MODES.find((each) => each === text.toLowerCase()),
  expected: 'quick, full or off',
};

const sandbox: Variable<'confined' | 'local'> = {
  parse: (text) => (['confined', 'local'] as const).find((each) => each === text.toLowerCase()),
  expected: 'confined or local',
};

const path: Variable<string> = { parse: resolvePath, expected: 'a path' };
const contextWindow = wholeNumber(1000, 100_000_000);
const outputTokens = wholeNumber(1, 10_000_000);

/** Kerf's own variables, and those of the two providers that have more than a key and an address. */
export const VARIABLES = {
  KERF_MODEL: name,
  OPENAI_BASE_URL: url,
  OPENAI_API_KEY: key,
  OPENAI_MODEL: name,
  OPENAI_MODEL_CONTEXT_WINDOW: contextWindow,
  OPENAI_MAX_OUTPUT_TOKENS: outputTokens,
  OPENAI_TEMPERATURE: temperature,
  OPENAI_EXTRA_HEADERS: headers,
  ANTHROPIC_BASE_URL: url,
  ANTHROPIC_API_KEY: key,
  ANTHROPIC_MODEL: name,
  ANTHROPIC_MODEL_CONTEXT_WINDOW: contextWindow,
  ANTHROPIC_MAX_OUTPUT_TOKENS: outputTokens,
  KERF_SEND_REASONING: flag,
  KERF_IDLE_TIMEOUT_MS: wholeNumber(100, 86_400_000),
  KERF_MAX_RETRIES: wholeNumber(0, 100),
  KERF_SANDBOX: sandbox,
  KERF_VERIFY: verifyMode,
  KERF_VERIFY_TIMEOUT_MS: wholeNumber(1000, 86_400_000),
  KERF_SELF_HEAL: flag,
  KERF_LANGUAGE_SERVERS: flag,
  KERF_DATA_DIR: path,
  KERF_LOG_LEVEL: level,
  KERF_LOG_FILE: path,
  KERF_ENV_FILE: path,
};

export const DEFAULTS = {
  OPENAI_BASE_URL: 'https://api.openai.com/v1',
  ANTHROPIC_BASE_URL: 'https://api.anthropic.com/v1',
  KERF_VERIFY: 'full',
  KERF_VERIFY_TIMEOUT_MS: 300_000,
  KERF_SELF_HEAL: true,
  KERF_LANGUAGE_SERVERS: true,
  KERF_SEND_REASONING: true,
  KERF_IDLE_TIMEOUT_MS: 180_000,
  KERF_MAX_RETRIES: 5,
  KERF_LOG_LEVEL: 'info',
} as const;

export type VariableName = keyof typeof VARIABLES;
export type Values = { [Name in VariableName]?: NonNullable<ReturnType<(typeof VARIABLES)[Name]['parse']>> };
export const VARIABLE_NAMES = Object.keys(VARIABLES) as VariableName[];
