import { nameFiles } from '@kerf/sandbox/changes';
import { type CommandResult, type SessionState, UndoConflictError } from '@kerf/schema';
import { counted } from '@kerf/schema/text';
import { describeRestore, explainConflict, restoredLines } from '../changes/describe-restore.ts';
import { turnsAfter } from '../changes/rewind.ts';
import type { CommandCall, SessionCommand } from '../session/contract.ts';
import { ago, labelOf, misuse, readArguments } from './arguments.ts';

const RESTORE_FLAGS = {
  force: { type: 'boolean', short: 'f' },
  keep: { type: 'string', multiple: true },
} as const;
const REWIND_USAGE =
  '/rewind [N [both|conversation|files]] [--keep FILE] [--force], where N counts your messages from 1';

/** The commands that show changes, check them or take them back. */
export const CHANGE_COMMANDS: readonly SessionCommand[] = [
  {
    name: 'diff',
    description: "show the last turn's changes, or the whole session's",
    argumentHint: '[all]',
    async run({ session, argument }) {
      if (!/^((--)?all)?$/.test(argument)) throw misuse('/diff, or /diff all');
      const changes = await session.diff(undefined, { all: argument !== '' });
      if (!changes?.files.length) return { text: 'This conversation has no changes to show.' };
      const { diff, duringCommand } = changes;
      return { diff, text: duringCommand && `Changed while a command ran: ${nameFiles(duringCommand)}.` };
    },
  },
  {
    name: 'verify',
    description: "run the project's checks",
    run: ({ session }) => session.verify().then(() => ({})),
  },
  {
    name: 'undo',
    description: "take back the last turn's changes",
    argumentHint: '[FILE…] [--keep FILE] [--force]',
    run: (call) => restore('undo', call),
  },
  {
    name: 'redo',
    description: 'take back the last undo or rewind',
    argumentHint: '[--keep FILE] [--force]',
    run: (call) => restore('redo', call),
  },
  {
    name: 'rewind',
    description: 'go back to before an earlier message: the conversation, the files or both',
    run: rewind,
  },
];

async function restore(action: 'undo' | 'redo', { session, argument }: CommandCall): Promise<CommandResult> {
  const usage = `/${action}${action === 'undo' ? ' [FILE…]' : ''} [--keep FILE] [--force]`;
  const { values, positionals } = readArguments(
    argument === 'force' ? '--force' : argument,
    usage,
    RESTORE_FLAGS,
  );
  if (action === 'redo' && positionals.length > 0) throw misuse(usage);
  const only = positionals.length > 0 ? positionals : undefined;
  const result = await session[action]({ ...values, only }).catch(explainConflict);
  return {
    text: result
      ? describeRestore(session.state, action, result)
      : `There is nothing to ${action} in this conversation. kerf ${action} works on an earlier one.`,
  };
}

async function rewind({ session, argument }: CommandCall): Promise<CommandResult> {
  const { values, positionals } = readArguments(argument, REWIND_USAGE, RESTORE_FLAGS);
  const [number, given, ...rest] = positionals;
  const { state } = session;
  const inputs = state.messages.filter((message) => message.role === 'user');
  if (inputs.length === 0) return { text: 'There is no message to go back to.' };
  if (number === undefined) {
    const options = inputs.map(({ typed, text, time }, index) => ({
      label: labelOf(typed ?? text),
      description: ago(time),
      line: `/rewind ${index + 1}`,
    }));
    return { choice: { title: 'Go back to before', options: options.reverse() } };
  }
  const input = /^[1-9]\d*$/.test(number) ? inputs[Number(number) - 1] : undefined;
  const restore = (['both', 'conversation', 'files'] as const).find((each) => each === given);
  if (!input || restore !== given || rest.length > 0) throw misuse(REWIND_USAGE);
  const label = labelOf(input.typed ?? input.text, 60);
  const files = filesAfter(state, input.id);
  const line = `/rewind ${number}`;
  if (!restore && files.length > 0 && argument === number) {
    const options = [
      { label: 'The conversation and the files', description: nameFiles(files), line: `${line} both` },
      {
        label: 'Only the conversation',
        description: 'The files stay as they are',
        line: `${line} conversation`,
      },
      { label: 'Only the files', description: 'The conversation stays as it is', line: `${line} files` },
    ];
    return { choice: { title: `Go back to before "${label}"`, options } };
  }

  try {
    const { text, undo } = await session.rewind({ ...values, messageID: input.id, restore });
    if (restore === 'files' && !undo) return { text: `No file has changed since "${label}".` };
    const what =
      restore === 'files' ? 'The files are' : `The conversation${undo ? ' and the files are' : ' is'}`;
    const lines = [
      `${what} back to before "${label}".`,
      ...(undo ? restoredLines('undo', undo) : []),
      '/redo takes this back.',
    ];
    return { text: lines.join('\n'), draft: restore === 'files' ? undefined : text };
  } catch (error) {
    if (!(error instanceof UndoConflictError) || error.paths.some((file) => file.includes('"')))
      explainConflict(error);
    const again = `${line} ${restore ?? 'both'}`;
    const kept = [...(values.keep ?? []), ...error.paths].map((file) => `--keep "./${file}"`).join(' ');
    const options = [
      { label: `Leave ${counted(error.paths.length, 'file')} untouched`, line: `${again} ${kept}` },
      {
        label: 'Replace them too',
        description: '/redo brings them back',
        line: `/rewind ${argument} --force`,
      },
    ];
    return { text: error.message, choice: { title: 'Some files have changed since', options } };
  }
}

function filesAfter(state: SessionState, messageID: string): string[] {
  const turns = turnsAfter(state, messageID).filter(({ undoable }) => undoable);
  return [...new Set(turns.flatMap(({ files }) => files.map(({ path }) => path)))];
}
