import { BUILD_AGENT, type Session } from '@kerf/agent';
import type { BackendChoice, Kerf } from '@kerf/runtime';
import { type CommandInfo, type CommandResult, runningTurn } from '@kerf/schema';
import { EXIT, interrupted, reportFailure } from '../exit.ts';
import type { SessionFlags } from '../flags.ts';
import { findSession, type SessionPlan, startSession } from '../sessions/find-session.ts';
import type { Attachments } from '../terminal/input/images.ts';
import { helpText, OWN_COMMANDS } from './help.ts';
import { saveFile } from './save-file.ts';

export interface ConversationSetup {
  kerf: Kerf;
  plan: SessionPlan;
  flags: SessionFlags & { resume?: boolean };
  /** What does the work at the start. */
  worker: BackendChoice;
  /** Its controller cancels the start of the session. */
  starting: { controller: AbortController };
}

/** What a conversation needs of a terminal. No text is printable yet. */
export interface Display {
  /** The keys, for `/help`. */
  keys: readonly [string, string][];
  /** Shows what a session holds, and then all that happens in it. */
  follow(session: Session): Promise<Disposable>;
  /** Shows a command that is about to run. */
  echo(line: string): void;
  print(text: string): void;
  printDiff(diff: string): void;
  /** The line of the option that the person takes. */
  choose(choice: NonNullable<CommandResult['choice']>): Promise<string | undefined>;
  /** Puts text where the person types. */
  draft(text: string): void;
  copy(text: string): void;
  /** Called when `Conversation.entries` has changed. */
  refresh(): void;
}

/** Acts on what the person enters. Its session is made when first needed, and removed if nothing happened in it. */
export interface Conversation {
  readonly session: Session | undefined;
  readonly agent: string;
  /** What has been entered and not yet dealt with, the oldest first. */
  readonly entries: readonly string[];
  /** Resolves once the person has left, with the session that they can carry on. */
  readonly ended: Promise<string | undefined>;
  /** Opens what the flags ask for. */
  begin(): void;
  enter(text: string, attachments?: Attachments): void;
  commands(): Promise<CommandInfo[]>;
  setAgent(name: string): void;
  /** Takes back the last thing that waits, and returns its text. */
  withdraw(): string | undefined;
  /** Ends the turn, or cancels one that is starting. What waited is given back. */
  interrupt(): void;
  leave(): void;
}

export function createConversation(setup: ConversationSetup, display: Display): Conversation {
  const { kerf, plan, flags, starting } = setup;
  const { directory } = plan.settings;
  const budget = { maxSteps: flags.maxSteps, maxCostUsd: flags.maxCost };
  const left = Promise.withResolvers<void>();
  const entries: { text: string }[] = [];
  let choices: { agent?: string; model?: string; effort?: string } = { ...flags };
  let firstAttach = flags.attach ?? [];
  let current: { session: Session; following: Disposable } | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let hasLeft = false;

  async function show(session: Session): Promise<Session> {
    await close();
    current = { session, following: await display.follow(session) };
    return session;
  }

  async function start(earlier = current ? undefined : plan.earlier): Promise<Session> {
    return show(await startSession(kerf, { ...plan, earlier }, choices));
  }

  /** Returns the session's id, unless it was empty. */
  async function close(): Promise<string | undefined> {
    if (!current) return undefined;
    const { session, following } = current;
    using _following = following;
    await session.dispose();
    if (session.state.info.workedAt || session.state.messages.length > 0) return session.id;
    await kerf.sessions.remove(session.id);
    return undefined;
  }

  /** Entries are dealt with in order, so that a message comes after the `/model` before it. */
  function enqueue(work: () => Promise<unknown>): void {
    queue = queue.then(() => hasLeft || work()).catch(fail);
  }

  function fail(error: unknown): void {
    if (reportFailure(error) === EXIT.interrupted) display.print('Interrupted');
  }

  async function actOn(text: string, attachments?: Attachments): Promise<void> {
    starting.controller = new AbortController();
    const session = current?.session ?? (await start().catch(giveBack(text)));
    if (/^!\s*\S/.test(text)) return void (await session.shell(text.slice(1).trim()).catch(giveBack(text)));
    const isPrompt = (await isCommand(text)) === false;
    if (!isPrompt) display.echo(text);
    const result = await session.command(text, { budget });
    await (result ? apply(result) : send(session, text, attachments));
    if (runningTurn(session.state)) session.idle().catch(fail);
  }

  /** What was refused goes back to where it was typed. */
  function giveBack(text: string): (error: unknown) => never {
    return (error) => {
      display.draft(text);
      throw error;
    };
  }

  async function isCommand(text: string): Promise<boolean> {
    const name = /^\/(\S+)/.exec(text)?.[1];
    return name !== undefined && (await commands()).some((each) => each.name === name && !each.isPrompt);
  }

  async function send(session: Session, text: string, attachments?: Attachments): Promise<void> {
    const attach = [...firstAttach, ...(attachments?.attach ?? [])];
    const uploads = attachments?.uploads.length ? attachments.uploads : undefined;
    await session
      .prompt(text, { attach: attach.length > 0 ? attach : undefined, uploads, budget })
      .catch(giveBack(text));
    firstAttach = [];
    // The interrupt came while the session was starting, before there was a turn to end.
    if (starting.controller.signal.aborted) await session.interrupt();
  }

  /** The flags apply to the session that `--resume` leads to. Any other keeps its own model and agent. */
  async function resume(id: string): Promise<void> {
    const isFirst = flags.resume && !current?.session.state.info.workedAt;
    if (isFirst) await start(await findSession(kerf.sessions, id));
    else await show(await kerf.sessions.open(id));
  }

  async function apply({ open, text, diff, draft, copy, file, choice }: CommandResult): Promise<void> {
    if (open?.sessionID) await resume(open.sessionID);
    else if (open) {
      const { agent, model, effort } = current?.session.state.info ?? {};
      choices = { agent, model, effort };
      await start();
    }
    if (diff) display.printDiff(diff);
    if (text) display.print(text);
    if (draft) display.draft(draft);
    if (copy) display.copy(copy);
    if (file) display.print(`Saved ${await saveFile(directory, file)}`);
    const line = choice && (await Promise.race([display.choose(choice), left.promise]));
    const next = line && (await current?.session.command(line, { budget }));
    if (next) await apply(next);
  }

  async function commands(): Promise<CommandInfo[]> {
    const shared = await kerf.sessions.commands(directory);
    return [...shared.filter(({ name }) => !OWN_COMMANDS.some((own) => own.name === name)), ...OWN_COMMANDS];
  }

  function withdraw(): string | undefined {
    if (entries.length > 1) return entries.pop()?.text;
    const waiting = current?.session.state.pendingInputs.at(-1);
    return waiting && current?.session.withdraw(waiting.inputID) ? waiting.text : undefined;
  }

  function interrupt(): void {
    for (const { text } of entries.splice(1)) display.draft(text);
    starting.controller.abort(interrupted());
    current?.session.interrupt().catch(fail);
  }

  function leave(): void {
    hasLeft = true;
    interrupt();
    left.resolve();
  }

  function enter(text: string, attachments?: Attachments): void {
    if (/^\/(exit|quit)$/.test(text)) leave();
    else if (text !== '') {
      const entry = { text };
      entries.push(entry);
      display.refresh();
      enqueue(async () => {
        if (!entries.includes(entry)) return;
        await (/^\/(help)?$/.test(text) ? showHelp() : actOn(text, attachments)).finally(() => {
          entries.shift();
          display.refresh();
        });
      });
    }
  }

  async function showHelp(): Promise<void> {
    display.echo('/help');
    display.print(helpText(await commands(), display.keys));
  }

  return {
    get session() {
      return current?.session;
    },
    get agent() {
      return current?.session.state.info.agent ?? choices.agent ?? plan.earlier?.agent ?? BUILD_AGENT.name;
    },
    get entries() {
      return entries.map(({ text }) => text);
    },
    ended: left.promise.then(() => queue).then(close),
    begin() {
      if (flags.resume) enter('/resume');
      // A session that can't be opened, as when another process has it, ends the command.
      else if (plan.earlier) enqueue(() => start().catch((error) => left.reject(error)));
    },
    enter,
    commands,
    setAgent(agent) {
      choices = { ...choices, agent };
      current?.session.update({ agent });
    },
    withdraw,
    interrupt,
    leave,
  };
}
