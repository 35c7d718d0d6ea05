import { z } from 'zod';

export const HOOK_EVENTS = ['SessionStart', 'UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'Stop'] as const;
export type HookEventName = (typeof HOOK_EVENTS)[number];

const MAX_HOOKS = 100;

export interface HookGroup {
  /** A regular expression for the whole of a tool's name. Empty or `*` matches all. */
  matcher?: string;
  /** `timeout` is in seconds. A hook whose `type` is not `command` is not run. */
  hooks: { type?: string; command?: string; timeout?: number }[];
}

/** The `hooks` setting, in Claude Code's shape. Events beyond `HOOK_EVENTS` are accepted, and never occur. */
export type HookSettings = Record<string, HookGroup[]>;

export function matcherOf(matcher = ''): RegExp {
  return new RegExp(`^(?:${matcher === '' || matcher === '*' ? '.*' : matcher})$`);
}

function isPattern(matcher: string): boolean {
  try {
    return Boolean(matcherOf(matcher));
  } catch {
    return false;
  }
}

/** Makes the schema. It is a function, so that settings without hooks do not pay for it. */
export function hookSettingsSchema(): z.ZodType<HookSettings> {
  const hook = z
    .object({
      type: z.string().optional(),
      command: z.string().min(1).optional(),
      timeout: z.number().positive().max(86_400).optional(),
    })
    .refine(({ type = 'command', command }) => type !== 'command' || command, 'needs a "command"');
  const group = z.object({
    matcher: z.string().refine(isPattern, 'must be a regular expression').optional(),
    hooks: z.array(hook),
  });
  return z.record(z.string(), z.array(group)).refine(
    (events) =>
      Object.values(events)
        .flat()
        .flatMap(({ hooks }) => hooks).length <= MAX_HOOKS,
    `a file may have at most ${MAX_HOOKS} hooks`,
  );
}
