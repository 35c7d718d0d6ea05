import { globSync, readFileSync } from 'node:fs';
import { ERROR_STATUS, routes } from '@kerf/protocol';
import { sessionEventSchema } from '@kerf/schema';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { createProgram } from '../packages/cli/src/main.ts';
import { ROOT } from './packages.ts';

// A line that leaves one of these snapshots breaks a promise: see docs/formats.md.

/** A line for each value in a JSON Schema, such as `files[].path: string`. */
function linesOf(schema, path = '') {
  const choices = schema.oneOf ?? schema.anyOf;
  if (choices) return choices.flatMap((choice) => linesOf(choice, path));
  if (schema.items) return linesOf(schema.items, `${path}[]`);
  if (!schema.properties) {
    const values = schema.enum ?? ('const' in schema ? [schema.const] : undefined);
    return [`${path}: ${values?.map((value) => `'${value}'`).join(' | ') ?? schema.type ?? 'unknown'}`];
  }
  const tag = (schema.properties.type ?? schema.properties.role)?.const;
  const start = tag ? `${path}(${tag})` : path;
  return Object.entries(schema.properties).flatMap(([name, field]) =>
    linesOf(field, `${start}${start && '.'}${name}${schema.required?.includes(name) ? '' : '?'}`),
  );
}

const fieldsOf = (schema, path?) => linesOf(z.toJSONSchema(schema, { io: 'input' }), path);
const section = (heading, lines) => `${[heading, ...lines].join('\n  ')}\n`;

test('the lasting events', async () => {
  const lines = fieldsOf(sessionEventSchema).filter((line) => !/^\([\w.]+\)\.(seq|time|type):/.test(line));
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('interfaces/events.txt');
});

test('the docs name every lasting event', () => {
  const docs = readFileSync(`${ROOT}/docs/formats.md`, 'utf8');
  const types = sessionEventSchema.options.map(({ shape }) => shape.type.value);
  expect(types.filter((type) => !docs.includes(`\`${type}\``))).toEqual([]);
});

test('the routes and their errors', async () => {
  const lasting = new Set(fieldsOf(sessionEventSchema, 'out'));
  const sections = Object.entries(routes).map(([name, { method, path, input, output }]) => {
    const [twin] = Object.entries(routes).find(([, other]) => other.output === output);
    const gives = twin === name ? fieldsOf(output, 'out') : [`out: as ${twin}`];
    const lines = [...(input ? fieldsOf(input, 'in') : []), ...gives.filter((line) => !lasting.has(line))];
    return section(`${name}: ${method} ${path}`, lines);
  });
  const errors = Object.entries(ERROR_STATUS).map(([code, status]) => `${status} ${code}`);
  await expect(sections.join('') + section('errors', errors)).toMatchFileSnapshot('interfaces/routes.txt');
});

test('the codes of the errors that are thrown', async () => {
  const sources = globSync(`${ROOT}/packages/*/src/**/*.ts`).filter((file) => !file.endsWith('.test.ts'));
  const pattern = /(?:new (?:Kerf|Request)Error\(\s*|readonly code = |_CODE = )'(\w+)'/g;
  const codes = sources.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(pattern)].map(([, code]) => code),
  );
  await expect(`${[...new Set(codes)].sort().join('\n')}\n`).toMatchFileSnapshot('interfaces/errors.txt');
});

test('the commands and their flags', async () => {
  const describe = (command, above) => {
    const name = `${above}${[command.name(), ...command.aliases()].join('|')}`;
    const operands = command.registeredArguments.map((operand) => {
      const word = `${operand.name()}${operand.variadic ? '...' : ''}`;
      return operand.required ? `<${word}>` : `[${word}]`;
    });
    const flags = command.options.map(({ flags, argChoices = [] }) => [flags, ...argChoices].join(' '));
    const below = command.commands.map((each) => describe(each, `${name} `));
    return section([name, ...operands].join(' '), flags.sort()) + below.join('');
  };
  await expect(describe(createProgram(), '')).toMatchFileSnapshot('interfaces/commands.txt');
});
