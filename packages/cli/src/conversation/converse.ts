import { BUILD_AGENT, type Session } from '@kerf/agent';
import { folderRecord } from '@kerf/runtime/settings';
import { runningTurn } from '@kerf/schema';
import { cutText } from '@kerf/schema/text';
import { EXIT, onInterrupt, reportFailure } from '../exit.ts';
import type { SessionFlags } from '../flags.ts';
import { openTerminal } from '../terminal/live/open-terminal.ts';
import { paintFor } from '../terminal/paint.ts';
import { inputText, transcriptOf } from '../terminal/transcript.ts';
import { type ConversationSetup, createConversation } from './conversation.ts';
import { addToHistory, readHistory } from './history.ts';
import { commandLines, commandNames, runSlashCommand } from './slash-commands.ts';

const MESSAGES_RECALLED = 20;
const COMMANDS_HINTED = 12;
const ECHO_MAX_CHARS = 600;

/** Reads entries and acts on them, until the person leaves. */
export async function converse(setup: ConversationSetup): Promise<void> {
  const { plan, flags } = setup;
  const { dataDirectory, directory, secrets } = plan.settings;
  const historyFile = folderRecord(dataDirectory, 'history', directory);
  const paint = paintFor(process.stdout);
  const leaving = new AbortController();
  let stoppedOnce = false;

  using terminal = openTerminal(process.stdout, { onStop: stop, typeAhead: true });
  using _signals = onInterrupt(leave, { SIGINT: () => stop('ctrl-c') });
  const conversation = createConversation(setup, terminal);

  function leave(): void {
    leaving.abort();
    void conversation.interrupt().catch(reportFailure);
  }

  function stop(key: 'ctrl-c' | 'escape'): void {
    if (key === 'escape' && conversation.session?.skipChecks()) return;
    void conversation.interrupt().catch(reportFailure);
    if (key === 'escape') return;
    if (leaving.signal.aborted) process.exit(EXIT.interrupted);
    if (stoppedOnce) leave();
    stoppedOnce = true;
  }

  function hint(line: string): string {
    stoppedOnce &&= line === '';
    if (stoppedOnce) return paint('dim', 'Press Ctrl-C again to leave.');
    return /^\/[\w:-]*$/.test(line) ? paint('dim', commandLines(conversation, line, COMMANDS_HINTED)) : '';
  }

  async function actOn(entry: string): Promise<void> {
    addToHistory(historyFile, entry, secrets);
    terminal.echo(`${inputText(shortened(entry), paint)}\n`);
    const reply = await runSlashCommand(entry, { conversation, terminal, leave });
    if (reply) terminal.print(`${reply}\n`);
    if (reply !== undefined) return;
    const session = await conversation.start();
    if (runningTurn(session.state))
      terminal.print(paint('dim', 'The model will read that before its next step.'));
    else terminal.setStatus(paint('dim', 'Starting…'));
    await conversation.send(entry);
    session.idle().catch(fail);
  }

  function fail(error: unknown): void {
    terminal.setStatus('');
    if (reportFailure(error) === EXIT.interrupted) terminal.print(`${paint('dim', 'Interrupted')}\n`);
  }

  if (plan.earlier) terminal.print(recap(await conversation.start(), flags));
  while (!leaving.signal.aborted) {
    const prompt = paint('cyan', conversation.agent === BUILD_AGENT.name ? '> ' : `${conversation.agent}> `);
    const history = readHistory(historyFile);
    const entry = await terminal.read({
      prompt,
      history,
      hint,
      completions: commandNames(conversation),
      signal: leaving.signal,
    });
    if (entry === undefined) break;
    stoppedOnce = false;
    if (entry.trim() !== '') await actOn(entry.trim()).catch(fail);
  }
  const id = conversation.session?.id;
  await conversation.close();
  if (id) terminal.print(paint('dim', `To carry on: kerf --session ${id}`));
}

function recap({ state }: Session, flags: SessionFlags): string {
  const messages = state.messages.slice(-MESSAGES_RECALLED);
  const earlier =
    messages.length < state.messages.length ? [`For the rest: kerf sessions show ${state.info.id}`] : [];
  return `${[...earlier, ...transcriptOf({ ...state, messages }, process.stdout, flags)].join('\n').trim()}\n`;
}

function shortened(entry: string): string {
  if (entry.length <= ECHO_MAX_CHARS) return entry;
  return `${cutText(entry, ECHO_MAX_CHARS)}… (${entry.length - ECHO_MAX_CHARS} more characters)`;
}
