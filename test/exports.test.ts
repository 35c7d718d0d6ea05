import { join } from 'node:path';
import ts from 'typescript-service';
import { expect, test } from 'vitest';
import { PACKAGES } from './packages.ts';

const PUBLIC = PACKAGES.filter(({ manifest }) => !manifest.private).map(({ name, directory, manifest }) => ({
  name,
  entries: Object.entries(manifest.exports ?? {})
    .filter(([, files]) => files.types)
    .map(([path, files]) => ({
      specifier: join(manifest.name, path),
      types: join(directory, files.types),
      code: join(directory, files.default),
    })),
}));
const program = ts.createProgram(
  PUBLIC.flatMap(({ entries }) => entries.map(({ types }) => types)),
  { module: ts.ModuleKind.NodeNext, strict: true, types: ['node'] },
);
const checker = program.getTypeChecker();

function parametersOf(type) {
  const nameOf = (parameter, index) =>
    `${ts.isIdentifier(parameter.name) ? parameter.name.text : `#${index + 1}`}${checker.isOptionalParameter(parameter) ? '?' : ''}`;
  return [...type.getCallSignatures(), ...type.getConstructSignatures()]
    .map(({ declaration }) => `(${declaration?.parameters.map(nameOf).join(', ') ?? ''})`)
    .join('');
}

/** Those of every choice in a union, less what a type has from Node or the language. */
function fieldsOf(type) {
  const fields = (type.isUnion() ? type.types : [type])
    .flatMap((choice) => choice.getProperties())
    .filter(
      ({ declarations = [] }) =>
        !declarations.some((at) => at.getSourceFile().fileName.includes('/node_modules/')),
    )
    .map((field) => {
      const optional = field.flags & ts.SymbolFlags.Optional ? '?' : '';
      return (
        checker.symbolToString(field) +
        optional +
        parametersOf(checker.getTypeOfSymbol(field).getNonNullableType())
      );
    });
  return [...new Set(fields)].sort();
}

/** Each name with its parameters, and below it its fields. Names that exist only as types are marked. */
async function describeEntry({ specifier, types, code }) {
  const values = await import(code);
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)));
  expect(exported.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(values)));
  const items = exported.map((alias) => {
    const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
    const declared = checker.getDeclaredTypeOfSymbol(symbol);
    const head =
      alias.name in values
        ? alias.name + parametersOf(checker.getTypeOfSymbol(symbol))
        : `type ${alias.name}${parametersOf(declared)}`;
    return [`  ${head}`, ...fieldsOf(declared).map((field) => `    ${field}`)].join('\n');
  });
  const { values: first = [], types: last = [] } = Object.groupBy(items.sort(), (item) =>
    item.startsWith('  type ') ? 'types' : 'values',
  );
  return `${[specifier, ...first, ...last].join('\n')}\n`;
}

// To take from these files, or to add what a caller must give, breaks a promise: see docs/formats.md.
test.each(PUBLIC)('the exports of $name', async ({ name, entries }) => {
  const sections = await Promise.all(entries.map(describeEntry));
  await expect(sections.join('') || 'Nothing is exported.\n').toMatchFileSnapshot(`exports/${name}.txt`);
});
