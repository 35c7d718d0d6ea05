import type { Workspace } from '@kerf/sandbox';
import type { HookEvent, HookResult, Hooks, ToolHookEvent } from '@kerf/schema';
import { asEdits, fromProtocol, toProtocol } from './protocol.ts';
import { runHook } from './run-hook.ts';
import { type HookEventName, type HookSettings, matcherOf } from './settings.ts';

export interface CommandHooksOptions {
  /** Where the hooks' commands run. */
  workspace: Workspace;
  /** The project's folder as the tools see it, if that is not the workspace's root. */
  root?: string;
}

/** Turns the `hooks` setting into functions that speak Claude Code's protocol: one set for each command, in order. */
export function commandHooks(settings: HookSettings, options: CommandHooksOptions): Hooks[] {
  return Object.entries(settings).flatMap(([event, groups]) =>
    groups.flatMap(({ matcher, hooks }) =>
      hooks.flatMap(({ type = 'command', command, timeout }) =>
        type === 'command' && command
          ? (hookFor(event, matcherOf(matcher), { command, timeout }, options) ?? [])
          : [],
      ),
    ),
  );
}

function hookFor(
  name: string,
  matcher: RegExp,
  command: Parameters<typeof runHook>[1],
  { workspace, root = workspace.root }: CommandHooksOptions,
): Hooks | undefined {
  function run({ sessionID, logFile = '', signal }: HookEvent, fields: object): Promise<HookResult> {
    const common = {
      session_id: sessionID,
      transcript_path: logFile,
      cwd: workspace.root,
      permission_mode: 'default',
    };
    return runHook(
      workspace,
      command,
      { ...common, hook_event_name: name as HookEventName, ...fields },
      signal,
    );
  }

  async function onCall(event: ToolHookEvent, fields: object = {}): Promise<HookResult> {
    const own = toProtocol(event, root);
    const more = { tool_use_id: event.callID, ...fields };
    const matches = matcher.test(own.tool_name) || matcher.test(event.tool);
    const { input, ...answer } = matches ? await run(event, { ...own, ...more }) : {};
    let result: HookResult = { ...answer, input: input && fromProtocol(event, input) };
    // A script that has seen the call's file has no need to see it again.
    const edits = matches && own.tool_input.file_path ? [] : asEdits(event, root);
    for (const edit of edits.filter(({ tool_name }) => matcher.test(tool_name))) {
      if (result.refuse) break;
      const {
        refuse,
        ask = result.ask,
        context = result.context,
        notice = result.notice,
      } = await run(event, { ...edit, ...more });
      result = { ...result, refuse, ask, context, notice };
    }
    return result;
  }

  const hooks: Record<HookEventName, Hooks> = {
    SessionStart: {
      sessionStart: (event) =>
        matcher.test(event.source) ? run(event, { source: event.source }) : undefined,
    },
    UserPromptSubmit: { userPromptSubmit: (event) => run(event, { prompt: event.prompt }) },
    PreToolUse: { preToolUse: (event) => onCall(event) },
    PostToolUse: {
      postToolUse(event) {
        const { output, text } = event.result;
        return onCall(event, {
          tool_response: { success: true, ...(typeof output === 'object' ? output : { text }) },
        });
      },
    },
    Stop: {
      stop: (event) => run(event, { stop_hook_active: event.isRepeat, last_assistant_message: event.answer }),
    },
  };
  return Object.hasOwn(hooks, name) ? hooks[name as HookEventName] : undefined;
}
