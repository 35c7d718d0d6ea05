import { useAui } from '@assistant-ui/react';
import { RequestError } from '@kerf/client';
import { type Delivery, hasInput } from '@kerf/schema';
import { useEffect, useEffectEvent, useState } from 'react';
import { useServer } from '../app/server.ts';
import { useCommands } from '../commands/commands.ts';
import { useSession, useSessionStore } from '../thread/session-store.ts';
import { encodeUpload, type Uploads } from './uploads.tsx';
import { useReturnedFiles, waitingFiles } from './waiting-files.ts';

/** A message that failed. It is back in the box, though the server may have it after all. */
interface Failure {
  inputID: string;
  text: string;
  files: readonly File[];
  error?: Error;
}

interface Sender {
  /** Empties the box, and sends its text as a command, a shell command or a message. */
  send(text: string, delivery: Delivery): Promise<void>;
  error: Error | undefined;
}

export function useSend(uploads: Uploads): Sender {
  const aui = useAui();
  const server = useServer();
  const { client } = server;
  const { id } = useSessionStore();
  const commands = useCommands();
  const [failure, setFailure] = useState<Failure>();
  const hasArrived = useSession(({ state }) => failure !== undefined && hasInput(state, failure.inputID));
  useReturnedFiles(uploads.restore);

  const forget = useEffectEvent(({ text, files }: Failure) => {
    const typed = aui.composer.getState().text;
    if (typed.startsWith(text)) aui.composer.setText(typed.slice(text.length).trimStart());
    uploads.set(uploads.files.filter((file) => !files.includes(file)));
    setFailure(undefined);
  });
  useEffect(() => {
    if (hasArrived && failure) forget(failure);
  }, [hasArrived, failure]);

  // Each answer to the page's polling shows that the server can be reached again.
  useEffect(() => {
    if (!server.reachable) return;
    setFailure((before) =>
      before?.error instanceof RequestError && before.error.code === 'unreachable'
        ? { ...before, error: undefined }
        : before,
    );
  }, [server.reachable, server.sessions]);

  async function send(text: string, delivery: Delivery): Promise<void> {
    aui.composer.setText('');
    commands.dismiss();
    setFailure(undefined);
    const line = text.trim();
    if (line.startsWith('/') || /^!\s*\S/.test(line)) {
      const end = await (line.startsWith('/')
        ? commands.run(line)
        : commands.show(line, () => client.shell(id, { command: line.slice(1) }).then(() => ({}))));
      if (end === 'failed') commands.draft(text);
      if (end !== 'not a command') return;
    }

    const { files } = uploads;
    const inputID = failure?.text === text ? failure.inputID : crypto.randomUUID();
    uploads.set([]);
    if (files.length > 0) waitingFiles.set(inputID, { sessionID: id, files });
    try {
      const encoded = await Promise.all(files.map(encodeUpload));
      await client.prompt(id, { text, delivery, inputID, uploads: encoded });
    } catch (error) {
      commands.draft(text);
      uploads.restore(files);
      setFailure({ inputID, text, files, error: error as Error });
    }
  }

  return { send, error: failure?.error };
}
