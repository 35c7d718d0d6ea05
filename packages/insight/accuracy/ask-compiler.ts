import { json } from 'node:stream/consumers';
import { compilerFor, type Declared } from './compiler-answers.ts';
import { shuffled } from './shuffled.ts';

/** How full the sample is after each group. One that runs short leaves its places to the next. */
const FILLED = { exports: 0.5, members: 0.75, others: 1 };

export interface Question {
  root: string;
  files: string[];
  /** How many declarations to sample. */
  count: number;
  seed: string;
  withErrors: boolean;
}

export interface Answers {
  errors: [string, string][];
  importers: Record<string, string[]>;
  samples: (Declared & { places: string[] })[];
}

const { root, files, count, seed, withErrors } = (await json(process.stdin)) as Question;
const compiler = compilerFor(root, files);
// Asked first, as the line of an error that is given once a file depends on what was checked before.
const errors = withErrors ? compiler.errors() : [];
const samples: Answers['samples'] = [];
const declarations = shuffled(compiler.declarations(), seed).filter(({ path }) => /\.[cm]?tsx?$/.test(path));
for (const [group, part] of Object.entries(FILLED)) {
  for (const declared of declarations.filter((one) => one.group === group)) {
    if (samples.length >= count * part) break;
    const { name, path, line } = declared;
    const isTaken = samples.some((other) => other.name === name && other.places.includes(`${path}:${line}`));
    if (!isTaken) samples.push({ ...declared, places: compiler.renamePlaces(declared) });
  }
}

const importers = Object.fromEntries([...compiler.importers()].map(([path, from]) => [path, [...from]]));
console.log(JSON.stringify({ errors, importers, samples } satisfies Answers));
