import type { ContentBlock, StopReason } from '@agentclientprotocol/sdk';
import type { Session, SessionClient } from '@kerf/agent';
import {
  type DeltaEvent,
  isCheckTurn,
  KerfError,
  type SessionEvent,
  type SessionState,
  ValidationError,
} from '@kerf/schema';
import { unlessThrown } from '@kerf/schema/parse';
import { messageOf } from '@kerf/schema/text';
import { askEditor } from './approvals.ts';
import type { Editor } from './editor.ts';
import type { AcpServerOptions } from './options.ts';
import { readPrompt } from './read-prompt.ts';
import { availableCommands, resultText, SELECTORS, type Selectors, selectorsOf } from './settings.ts';
import { createReporter } from './updates.ts';

const OFFER_EVERY_MS = 500;

/** One session in an editor. While it is idle, another process can take it, as `kerf undo` does. */
export interface Thread {
  readonly isWorking: boolean;
  prompt(blocks: readonly ContentBlock[]): Promise<StopReason>;
  cancel(): Promise<void>;
  selectors(): Promise<Selectors>;
  select(id: string, value: string): Promise<Selectors>;
  replay(): void;
  sendCommands(): Promise<void>;
  warn(text: string): void;
  close(): Promise<void>;
}

export function openThread(
  first: Session,
  editor: Editor,
  client: SessionClient,
  { sessions, budget }: AcpServerOptions,
): Thread {
  const reporter = createReporter(editor);
  const questions = new Map<string, AbortController>();
  const prompts = new Set<AbortController>();
  let shown: SessionState = first.state;
  let held: Promise<Session> | undefined = Promise.resolve(follow(first));
  let releasing: Promise<unknown> = Promise.resolve();
  let users = 0;
  const timer = setInterval(() => void offer(), OFFER_EVERY_MS).unref();

  function follow(session: Session): Session {
    session.subscribe((event) => {
      shown = session.state;
      reporter.report(event, shown);
      onQuestion(session, event);
    });
    return session;
  }

  function onQuestion(session: Session, event: SessionEvent | DeltaEvent): void {
    if (!('seq' in event)) return;
    for (const [id, question] of questions) {
      if (!session.state.pendingPermissions.some((request) => request.id === id)) question.abort();
    }
    if (event.type !== 'permission.asked') return;
    const { request } = event;
    const question = new AbortController();
    questions.set(request.id, question);
    void askEditor(editor, session.state, request, question.signal).then((answer) => {
      questions.delete(request.id);
      unlessThrown(() => session.reply(request.id, answer));
    });
  }

  /** Takes the session back, and shows what was done in it meanwhile. */
  async function reopen(): Promise<Session> {
    await releasing;
    const session = await sessions.open(first.id, { client });
    const known = new Set(shown.messages.map(({ id }) => id));
    if (session.state.seq > shown.seq)
      reporter.replay(
        session.state,
        session.state.messages.filter(({ id }) => !known.has(id)),
      );
    shown = session.state;
    return follow(session);
  }

  async function use<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    users += 1;
    try {
      held ??= reopen().catch((error: unknown) => {
        held = undefined;
        throw error;
      });
      return await work(await held);
    } finally {
      users -= 1;
      await offer();
    }
  }

  async function offer(): Promise<void> {
    const session = await held?.catch(() => undefined);
    // One whose folder has been removed has nothing to hold on to.
    if (session && users === 0 && unlessThrown(() => session.offer()) !== false) await release();
  }

  function release(): Promise<unknown> {
    const leaving = held;
    held = undefined;
    if (leaving) releasing = leaving.then((session) => session.dispose()).catch(() => {});
    return releasing;
  }

  async function answer(
    session: Session,
    blocks: readonly ContentBlock[],
    signal: AbortSignal,
  ): Promise<StopReason> {
    const { text, uploads } = readPrompt(blocks);
    const { info, turns } = session.state;
    if (signal.aborted) return 'cancelled';
    const result =
      /^!\s*\S/.test(text) && uploads.length === 0
        ? await session.shell(text.slice(1)).then(() => ({}))
        : await runCommand(session, text);
    if (!result) await session.prompt(text, { uploads, budget });
    else if (resultText(result)) reporter.say(resultText(result));
    const now = session.state.info;
    if (result && [now.agent, now.model, now.effort].join() !== [info.agent, info.model, info.effort].join())
      announce(await selectorsOf(session));
    // The cancel came while the session was starting, before there was a turn to end.
    if (signal.aborted) await session.interrupt();
    const turn = await session.idle();
    if (signal.aborted) return 'cancelled';
    if (!turn || (result && session.state.turns.length === turns.length)) return 'end_turn';
    if (turn.status === 'failed') throw new KerfError('turn_failed', turn.summary);
    if (isCheckTurn(turn)) return 'end_turn';
    // `end_turn` would say that the work is done.
    return turn.status === 'stuck'
      ? 'max_turn_requests'
      : turn.status === 'interrupted'
        ? 'cancelled'
        : 'end_turn';
  }

  function runCommand(session: Session, line: string): ReturnType<Session['command']> {
    return session.command(line, { budget }).catch((error: unknown) => ({ text: messageOf(error) }));
  }

  function announce({ modes, configOptions }: Selectors): void {
    if (modes) editor.send({ sessionUpdate: 'current_mode_update', currentModeId: modes.currentModeId });
    editor.send({ sessionUpdate: 'config_option_update', configOptions });
  }

  return {
    get isWorking() {
      return prompts.size > 0;
    },
    async prompt(blocks) {
      const prompt = new AbortController();
      prompts.add(prompt);
      try {
        return await use((session) => answer(session, blocks, prompt.signal));
      } catch (error) {
        if (prompt.signal.aborted) return 'cancelled';
        throw error;
      } finally {
        prompts.delete(prompt);
      }
    },
    async cancel() {
      for (const prompt of prompts) prompt.abort();
      await (await held?.catch(() => undefined))?.interrupt();
    },
    selectors: () => use(selectorsOf),
    select: (id, value) =>
      use(async (session) => {
        const selector = Object.hasOwn(SELECTORS, id) ? SELECTORS[id] : undefined;
        if (!selector || value.trim() === '')
          throw new ValidationError(`There is no setting "${id}" with the value "${value}".`);
        const { text } = (await session.command(`${selector.command} ${value}`)) ?? {};
        if (text && prompts.size > 0) reporter.notice('info', text);
        const selectors = await selectorsOf(session);
        if (id === 'mode') announce(selectors);
        return selectors;
      }),
    replay: () => reporter.replay(shown, shown.messages),
    async sendCommands() {
      const commands = await sessions.commands(shown.info.directory);
      editor.send({
        sessionUpdate: 'available_commands_update',
        availableCommands: availableCommands(commands),
      });
    },
    warn: (text) => reporter.notice('warn', text),
    async close() {
      clearInterval(timer);
      for (const prompt of prompts) prompt.abort();
      await release();
    },
  };
}
