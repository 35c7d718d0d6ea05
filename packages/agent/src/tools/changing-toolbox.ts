import type { ToolSet } from 'ai';
import { visibleMessages } from '../context/visible-messages.ts';
import type { EventLog } from '../log/event-log.ts';
import { overBudget, SEARCH_TOOL, searchTool, toolsInUse } from './tool-search.ts';
import { openToolbox, type ReadyTool, type Toolbox } from './toolbox.ts';

/** Gives the tools that may differ from one step to the next. */
export type ChangingTools = () => Promise<ToolSet>;

/** A toolbox that `refresh` brings up to date in place. Call that between steps only. */
export function changingToolbox(
  log: EventLog,
  fixed: Toolbox,
  changingTools: ChangingTools | undefined,
): { toolbox: Toolbox; refresh(): Promise<void> } {
  const toolbox = new Map(fixed);
  let known: [string, unknown][] = [];
  let deferred: ReadyTool[] = [];

  async function replace(tools: ToolSet): Promise<void> {
    const ready = [...(await openToolbox(tools)).values()];
    deferred = overBudget(ready);
    const search = await openToolbox(deferred.length > 0 ? { [SEARCH_TOOL]: searchTool(deferred) } : {});
    toolbox.clear();
    for (const entry of [...fixed.values(), ...search.values(), ...ready])
      if (!toolbox.has(entry.definition.name)) toolbox.set(entry.definition.name, entry);
  }

  return {
    toolbox,
    async refresh() {
      if (!changingTools) return;
      const tools = await changingTools();
      const entries = Object.entries(tools);
      if (entries.length !== known.length || known.some(([name, tool]) => tools[name] !== tool))
        await replace(tools);
      known = entries;
      if (deferred.length === 0) return;
      const inUse = toolsInUse(visibleMessages(log.state.messages));
      for (const entry of deferred) entry.isDeferred = !inUse.has(entry.definition.name);
    },
  };
}
