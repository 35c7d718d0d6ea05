import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { runInNewContext } from 'node:vm';
import { decodeText } from '@kerf/sandbox/files';
import { ConfigError, type Hooks } from '@kerf/schema';
import { cutText, messageOf } from '@kerf/schema/text';
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';

/** The whole schema goes to the model. */
const SCHEMA_MAX_BYTES = 256 * 1024;
const ERRORS_SHOWN = 10;
/** A `pattern` can backtrack for ever, and no signal is heard meanwhile. */
const CHECK_TIMEOUT_MS = 5000;

/** A JSON Schema that a turn's answer must fit. */
export interface OutputSchema {
  /** They give the model the schema, and send back an answer that does not fit. */
  hooks: Hooks;
  /** The JSON in an answer, as the model wrote it, so that no number is rounded. */
  jsonIn(answer: string): string;
}

export async function readOutputSchema(file: string): Promise<OutputSchema> {
  const { schema, validate } = await load(file);
  const demand = 'Your final answer must be one JSON value and nothing else, and must fit this JSON Schema:';
  // It is repeated with each refusal, as a compaction may have taken it from the model's view.
  const context = `${demand}\n${JSON.stringify(schema)}`;
  return {
    jsonIn,
    hooks: {
      userPromptSubmit: () => ({ context }),
      stop({ answer }) {
        const problem = whyUnfit(jsonIn(answer), validate);
        return problem ? { refuse: `${problem}\n${context}` } : {};
      },
    },
  };
}

/** Models often put JSON in a fence, whatever they are told. No line of JSON can start with one. */
function jsonIn(answer: string): string {
  const parts = answer.split(/^```\w*[ \t]*\r?$/m);
  return (parts.length === 3 ? (parts[1] as string) : answer).trim();
}

function whyUnfit(text: string, validate: ValidateFunction): string | undefined {
  try {
    const fits = (): boolean => validate(JSON.parse(text));
    if (runInNewContext('fits()', { fits }, { timeout: CHECK_TIMEOUT_MS })) return undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return `The answer is not JSON: ${messageOf(error)}.`;
    return `The answer could not be checked against the schema: ${messageOf(error)}.`;
  }
  const errors = (validate.errors ?? []).slice(0, ERRORS_SHOWN);
  return `The answer does not fit the schema: ${errors.map(errorText).join('; ')}.`;
}

function errorText({ instancePath, message, params }: ErrorObject): string {
  const detail = params.additionalProperty ?? params.allowedValues?.join(', ');
  return cutText(`${instancePath || 'it'} ${message}${detail ? ` (${detail})` : ''}`, 300);
}

async function load(file: string): Promise<{ schema: unknown; validate: ValidateFunction }> {
  try {
    // A pipe, as from <(…), has no size, and may have no end.
    const bytes = await buffer(createReadStream(file, { end: SCHEMA_MAX_BYTES }));
    if (bytes.length > SCHEMA_MAX_BYTES) throw new Error('it is over 256 KiB');
    const schema = JSON.parse(decodeText(bytes)?.text ?? '');
    if (typeof schema !== 'object' || schema === null || Array.isArray(schema))
      throw new Error('it must be one JSON object, such as {"type": "object"}');
    // `$async` would make every answer seem to fit.
    const { $schema: draft = '', $async: _, ...rest } = schema;
    const Validator = /draft-0\d/.test(draft) ? Ajv : /2019-09/.test(draft) ? Ajv2019 : Ajv2020;
    const validator = formats.default(new Validator({ strict: false, allErrors: true, logger: false }));
    return { schema, validate: validator.compile(rest) };
  } catch (error) {
    const cause = error instanceof RangeError ? 'it is nested too deeply' : messageOf(error);
    throw new ConfigError(`The schema in ${file} can't be used: ${cause}.`);
  }
}
