import { posix } from 'node:path';
import type { AskOptions, Project, SymbolQuery } from '@kerf/insight';

/** Mermaid refuses to draw more than 500 edges, and far fewer can be read. */
const MAX_FILES = 100;
const MAX_EDGES = 400;
/** Stands for the target among the paths. */
const TARGET = '';

/** A flowchart of the nearest dependents. An arrow points at what is depended on, and a dotted one goes by types. */
export async function drawImpact(
  project: Project,
  query: SymbolQuery,
  options: AskOptions,
): Promise<string[]> {
  const { direct, indirect, typeOnly, tests } = await project.impact(query, options);
  const graph = await project.importGraph(options);
  const all = [...direct, ...indirect, ...typeOnly, ...tests];
  const [dependents, isDirect, isTest] = [new Set(all), new Set(direct), new Set(tests)];
  const origins = await originsOf(project, query, options);
  const links = all.flatMap((from) => {
    const imports = graph.get(from) ?? [];
    const among = imports
      .filter(({ path }) => dependents.has(path))
      .map((edge) => ({ from, to: edge.path, byTypes: edge.typeOnly }));
    const own = imports.find(({ path }) => origins.has(path));
    const isNext = own || isDirect.has(from) || among.length === 0;
    return isNext ? [{ from, to: TARGET, byTypes: own?.typeOnly ?? false }, ...among] : among;
  });

  const linksTo = Map.groupBy(links, ({ to }) => to);
  const nearestFirst = new Set([TARGET]);
  for (const path of nearestFirst) for (const { from } of linksTo.get(path) ?? []) nearestFirst.add(from);
  const drawn = [...new Set([...nearestFirst, ...all])].slice(0, MAX_FILES + 1);
  const ids = new Map(drawn.map((path, index) => [path, `f${index}`]));
  const edges = drawn
    .flatMap((path) => linksTo.get(path) ?? [])
    .filter(({ from }) => ids.has(from))
    .map(({ from, to, byTypes }) => `${ids.get(from)} ${byTypes ? '-.->' : '-->'} ${ids.get(to)}`);
  const left = [
    all.length > MAX_FILES && `${all.length - MAX_FILES} more files`,
    edges.length > MAX_EDGES && `${edges.length - MAX_EDGES} more imports`,
  ].filter(Boolean);
  const body = [
    `f0{{${label(query.name)}}}`,
    ...[...ids]
      .slice(1)
      .map(([path, id]) => (isTest.has(path) ? `${id}([${label(path)}])` : `${id}[${label(path)}]`)),
    ...edges.slice(0, MAX_EDGES),
    ...(left.length > 0 ? [`more[${label(`Not drawn: ${left.join(' and ')}`)}]`] : []),
  ];
  return ['flowchart RL', ...body.map((line) => `  ${line}`)];
}

/** The file that is asked about, or those that define the symbol. */
async function originsOf(project: Project, query: SymbolQuery, options: AskOptions): Promise<Set<string>> {
  const { root } = project.workspace;
  const path = posix.relative(root, posix.resolve(root, query.name));
  const files = (await project.files(options)).filter((file) => file === path || file.startsWith(`${path}/`));
  return new Set(
    files.length > 0 ? files : (await project.symbols(query, options)).map((symbol) => symbol.path),
  );
}

/** Whatever Mermaid could take for its own syntax, Markdown or HTML becomes an entity. */
function label(text: string): string {
  return `"${text.replace(/[^\p{L}\p{N} ./:@-]/gu, (character) => `#${character.codePointAt(0)};`)}"`;
}
