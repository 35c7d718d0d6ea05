import { posix } from 'node:path';
import { ValidationError } from '@kerf/schema';
import type { Intent } from '../classify/intent.ts';
import type { RequestJob } from './job.ts';

const MAX_LISTED = 20;
const COMPONENT_FILE = /\.(vue|svelte|[cm]?[jt]sx?)$/;

/** The component or class that a request limits itself to. One that is a whole file has no `lines`. */
export interface Container {
  path: string;
  lines?: { first: number; last: number };
  /** The line that declares it. */
  signature?: string;
}

/** What `in` means when it is a name, as in "the Cart component" or "in Cart.tsx". `undefined` when it is a path. */
export async function findContainer(
  { project, task: { signal } }: RequestJob,
  { in: place, inComponent }: Intent,
): Promise<Container | undefined> {
  if (!place || /[/:]|^\.+$/.test(place)) return undefined;
  const files = await project.files({ signal });
  const isFolder = !inComponent && files.some((path) => path.startsWith(`${place}/`));
  if (isFolder || files.includes(place)) return undefined;

  const symbols = place.includes('.') ? [] : await project.symbols({ name: place }, { signal });
  const declared = symbols
    .filter(
      ({ match, line, endLine, kind }) => match !== 'text' && (endLine > line || /class|function/.test(kind)),
    )
    .map(({ path, line, endLine, signature }) => ({
      path,
      signature,
      lines: { first: line, last: endLine },
    }));
  // A file counts where it declares nothing of that name, as with a default export or a Vue component.
  const whole = files
    .filter((path) => posix.basename(path) === place || componentName(path) === plain(place))
    .filter(
      (path) =>
        !declared.some((one) => one.path === path) && !(declared.length > 0 && /\/index\.[jt]s$/.test(path)),
    )
    .map((path): Container => ({ path }));
  const [only, ...others] = [...declared, ...whole];
  if (only && others.length === 0) return only;
  if (!only) throw new ValidationError(`No file, component or class is named ${place}.`);
  const paths = [only, ...others]
    .slice(0, MAX_LISTED)
    .map(({ path, lines }) => `${path}:${lines?.first ?? 1}`);
  throw new ValidationError([`${place} is ambiguous. Name its file:`, ...paths].join('\n  '));
}

/** `UserCard.vue`, `user-card.tsx` and `UserCard/index.jsx` all hold the component UserCard. */
function componentName(path: string): string | undefined {
  if (!COMPONENT_FILE.test(path)) return undefined;
  const { name, dir } = posix.parse(path);
  return plain(name === 'index' ? posix.basename(dir) : name.replace(/\.component$/, ''));
}

function plain(name: string): string {
  return name.replace(/[-_]/g, '').toLowerCase();
}
