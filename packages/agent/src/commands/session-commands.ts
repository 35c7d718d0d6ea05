import { type CommandResult, runningTurn, ValidationError } from '@kerf/schema';
import { textOf } from '../model/read-reply.ts';
import type { SessionCommand } from '../session/contract.ts';
import { ago, labelOf, misuse } from './arguments.ts';

const startAfresh = (): CommandResult => ({
  open: {},
  text: 'This is a new session. /resume goes back to an earlier one.',
});

/** The commands that act on a session as a whole. */
export const SESSION_COMMANDS: readonly SessionCommand[] = [
  { name: 'clear', description: 'start a new session', run: startAfresh },
  { name: 'new', description: 'the same as /clear', run: startAfresh },
  {
    name: 'resume',
    description: "carry on another of this folder's sessions",
    argumentHint: '[id]',
    async run({ session, sessions, argument }) {
      const { directory } = session.state.info;
      const others = (await sessions.list()).filter(
        (info) =>
          info.directory === directory &&
          info.id !== session.id &&
          info.workedAt &&
          info.id.startsWith(argument),
      );
      if (argument && others.length === 0)
        throw new ValidationError(`This folder has no other session "${argument}".`);
      if (others.length === 0) return { text: 'This folder has no other session.' };
      if (argument && others.length === 1) return { open: { sessionID: others[0]?.id } };
      const options = others.map(({ id, title, updatedAt }) => ({
        label: labelOf(title) || id,
        description: `${ago(updatedAt)} · ${id}`,
        line: `/resume ${id}`,
      }));
      return { choice: { title: 'Carry on', options } };
    },
  },
  {
    name: 'fork',
    description: 'go on in a copy of this session, whole or of its first turns',
    argumentHint: '[turns]',
    async run({ session, sessions, argument }) {
      if (!/^\d*$/.test(argument)) throw misuse('/fork, or /fork N for the first N turns');
      if (runningTurn(session.state))
        throw new ValidationError('Wait for the turn to end, or stop it first.');
      const { id } = await sessions.fork(session.id, { turns: argument ? Number(argument) : undefined });
      return {
        open: { sessionID: id },
        text: `This is ${id}, a copy of ${session.id}. They share the folder's files.`,
      };
    },
  },
  {
    name: 'export',
    description: 'save this session as Markdown or as one HTML file',
    argumentHint: '[markdown|html]',
    async run({ session, sessions, argument }) {
      if (!/^(markdown|md|html)?$/.test(argument)) throw misuse('/export, or /export html');
      const format = argument === 'html' ? 'html' : 'markdown';
      const name = `kerf-${session.id}.${format === 'html' ? format : 'md'}`;
      return { file: { name, mediaType: `text/${format}`, text: await sessions.export(session.id, format) } };
    },
  },
  {
    name: 'copy',
    description: "copy the model's last answer",
    run({ session }) {
      const texts = session.state.messages.map((message) =>
        message.role === 'assistant' ? textOf(message.parts).trim() : '',
      );
      const copy = texts.findLast((text) => text !== '');
      return copy ? { copy } : { text: 'There is no answer to copy yet.' };
    },
  },
  {
    name: 'compact',
    description: 'summarise the history, to make room',
    run: async ({ session }) =>
      (await session.compact())
        ? {}
        : { text: 'The history stays as it was: there is too little of it, or no summary came.' },
  },
  {
    name: 'jobs',
    description: 'show the background jobs, and end one',
    async run({ session, argument }) {
      if (argument) {
        const id = /^kill +(\S+)$/.exec(argument)?.[1];
        if (!id) throw misuse('/jobs, or /jobs kill ID');
        return { text: (await session.killJob(id)) ? `Ended ${id}.` : `${id} is not running.` };
      }
      const options = (session.state.jobs ?? [])
        .filter(({ status }) => status === 'running')
        .map(({ id, command }) => ({ label: labelOf(command), description: id, line: `/jobs kill ${id}` }));
      return options.length > 0
        ? { choice: { title: 'End a background job', options } }
        : { text: 'No job is running.' };
    },
  },
];
