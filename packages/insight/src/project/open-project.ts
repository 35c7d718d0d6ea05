import type { Workspace } from '@kerf/sandbox';
import { parseOptions } from '@kerf/schema/parse';
import { mendImports } from '../change/mend-imports/mend-imports.ts';
import { removeDead } from '../change/remove-dead.ts';
import { rename } from '../change/rename/rename.ts';
import { replaceInFunction } from '../change/replace-in-function.ts';
import { checkEdit } from '../check/check-edit.ts';
import { findCommands } from '../commands/find-commands.ts';
import { findDuplicates } from '../copies/duplicates.ts';
import { mergeCopies } from '../copies/merge/merge.ts';
import { importGraph } from '../graph/import-graph.ts';
import { stored } from '../graph/stored.ts';
import { findDeadCode } from '../questions/dead/dead-code.ts';
import { listSymbols, symbolAt } from '../questions/find-symbols.ts';
import { impactOf } from '../questions/impact.ts';
import { mapOf } from '../questions/map.ts';
import { profileOf } from '../questions/profile.ts';
import { findReferences } from '../questions/references.ts';
import { traceOf } from '../questions/trace.ts';
import { plannedChecks, verify } from '../verify/verify.ts';
import { projectOptionsSchema } from './options.ts';
import type { AskOptions, Project, ProjectOptions } from './project.ts';
import { openView, type ProjectCaches, unitCache, type View } from './view.ts';

/** Opens a project lazily. Keep it for further queries: it caches the parse of each file that has not changed. */
export function openProject(workspace: Workspace, settings: ProjectOptions = {}): Project {
  const { cacheDirectory, maxFileBytes, compilerFor } = parseOptions(
    'openProject',
    projectOptionsSchema,
    settings,
  );
  const memory: ProjectCaches = {
    workspace,
    maxFileBytes,
    compilerFor,
    units: unitCache(),
    scans: stored(cacheDirectory, `scans ${maxFileBytes} ${workspace.root}`),
    graphs: stored(cacheDirectory, `graph ${maxFileBytes} ${workspace.root}`),
  };
  const look = (options?: AskOptions): View => openView(memory, options);
  const lookClosely = (options?: AskOptions): View => openView(memory, options, { thorough: true });
  return {
    workspace,
    files: async (options) => (await look(options).tree()).files,
    filesMentioning: async (words, options) => look(options).search(words),
    profile: async (options) => profileOf(look(options), settings.commands),
    commands: async (options) => findCommands(await look(options).files(), settings.commands),
    importGraph: async (options) => importGraph(look(options)),
    map: async (query = {}, options = {}) => mapOf(look(options), query),
    symbols: async (query = {}, options = {}) => listSymbols(look(options), query),
    symbolAt: async (path, line, options) => symbolAt(look(options), path, line),
    references: async (query, options) => findReferences(look(options), query),
    impact: async (query, options) => impactOf(look(options), query),
    trace: async (query, options) => traceOf(look(options), query),
    deadCode: async (options) => findDeadCode(look(options)),

    duplicates: async (query, options) => findDuplicates(look(options), query),
    checkEdit: async (edit) => checkEdit(look(), edit),
    plannedChecks: async (options = {}) => plannedChecks(look(options), settings, options),
    verify: async (options = {}) => verify(look(options), settings, options),
    rename: async (query, options = {}) => rename(lookClosely(options), query, options),
    replaceInFunction: async (replacement, options = {}) =>
      replaceInFunction(lookClosely(options), replacement, options),
    mendImports: async (words, options = {}) => mendImports(look(options), words, options),
    mergeCopies: async (kept, options = {}) => mergeCopies(lookClosely(options), kept, options),
    removeDead: async (symbols, options = {}) => removeDead(look(options), symbols, options),
  };
}
