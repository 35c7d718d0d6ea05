export type { AgentFile } from './agents.ts';
export { type Command, expandCommand } from './commands.ts';
export { type Extensions, findExtensions, type Places } from './find-extensions.ts';
export { type CommandHooksOptions, commandHooks } from './hooks/command-hooks.ts';
export { hashHookScripts, hookScripts } from './hooks/scripts.ts';
export { HOOK_EVENTS, type HookSettings, hookSettingsSchema } from './hooks/settings.ts';
export { describeWithin, type Skill, skillTool } from './skills.ts';
