import type { CommandResult } from '@kerf/schema';
import { createContext, use, useEffect, useMemo, useState } from 'react';
import { openSession } from '../app/location.ts';
import { useServer } from '../app/server.ts';
import { useSessionStore } from '../thread/session-store.ts';

/** What a command has left on the page. */
export interface Outcome {
  line: string;
  result?: CommandResult;
  error?: Error;
  /** It is still running. */
  busy?: boolean;
}

export interface Commands {
  /** Runs a line such as `/rewind`, and shows what comes of it. It never rejects. */
  run(line: string): Promise<'ran' | 'failed' | 'not a command'>;
  /** The same, for a result that is had in another way. */
  show(line: string, work: () => Promise<CommandResult | undefined>): ReturnType<Commands['run']>;
  dismiss(): void;
  /** Puts text in the message box, before what is there. */
  draft(text: string): void;
  onDraft(listener: (text: string) => void): () => void;
}

export const CommandsContext = createContext<Commands | undefined>(undefined);
export const OutcomeContext = createContext<Outcome | undefined>(undefined);

export function useCommands(): Commands {
  return use(CommandsContext) as Commands;
}

/** What a command said as it left one session, for the session that it opened. */
const greetings = new Map<string, Outcome>();

export function useCommandRunner(): [Commands, Outcome | undefined] {
  const { client, refresh } = useServer();
  const store = useSessionStore();
  const [outcome, setOutcome] = useState(greetings.get(store.id));
  useEffect(() => void greetings.delete(store.id), [store]);

  const commands = useMemo((): Commands => {
    const listeners = new Set<(text: string) => void>();
    function draft(text: string): void {
      for (const listener of listeners) listener(text);
    }

    async function carryOut(line: string, result: CommandResult): Promise<CommandResult> {
      const { copy, file, open, text } = result;
      if (result.draft) draft(result.draft);
      if (file) download(file);
      if (copy) return navigator.clipboard.writeText(copy).then(() => ({ text: 'Copied.' }));
      if (!open) return result;
      const { directory } = store.snapshot().state.info;
      const id = open.sessionID ?? (await client.createSession({ directory })).id;
      greetings.set(id, { line, result: { text } });
      openSession(id);
      await refresh();
      return {};
    }

    const show: Commands['show'] = async (line, work) => {
      // A choice stays up until its answer has been taken.
      setOutcome((before) => ({
        ...(before?.result?.choice ? before : { line }),
        error: undefined,
        busy: true,
      }));
      try {
        const result = await work();
        setOutcome(result && { line, result: await carryOut(line, result) });
        return result ? 'ran' : 'not a command';
      } catch (error) {
        setOutcome((before) => ({ line, ...before, error: error as Error, busy: false }));
        return 'failed';
      }
    };

    return {
      show,
      run: (line) => show(line, async () => (await client.command(store.id, { line })).result),
      dismiss: () => setOutcome(undefined),
      draft,
      onDraft(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
    };
  }, [client, refresh, store]);
  return [commands, outcome];
}

function download({ name, mediaType, text }: NonNullable<CommandResult['file']>): void {
  const href = URL.createObjectURL(new Blob([text], { type: mediaType }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
