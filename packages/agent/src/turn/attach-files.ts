import { randomUUID } from 'node:crypto';
import { homedir } from 'node:os';
import { type ResolvedPath, resolvePath } from '@kerf/sandbox/files';
import { type Attachment, type Message, runningTurn, ValidationError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { attachmentTokens } from '../context/estimate-tokens.ts';
import type { EventLog } from '../log/event-log.ts';
import { isStorageFailure, OUTPUT_FOLDER } from '../log/store.ts';
import { authorOf, type ModelSettings } from '../model/model-settings.ts';
import type { Upload } from '../session/contract.ts';
import { mentionsIn } from './mentions.ts';
import type { RunningTurn } from './turn.ts';

export const MAX_ATTACHMENTS = 20;
/** Providers refuse a request of over 32 MB, and base64 adds a third. */
const MESSAGE_MAX_BYTES = 20 * 1024 * 1024;

type Input = Extract<Message, { role: 'user' }>;

/** What a message's files may still use. */
interface Room {
  files: number;
  bytes: number;
  tokens: number;
}

/** Returns a function that attaches the files of each input that the turn has taken since it was last called. */
export function fileAttacher(
  settings: ModelSettings,
): (turn: RunningTurn, usableTokens: number) => Promise<void> {
  let last: { turnID?: string; count: number } = { count: 0 };
  return async (turn, usableTokens) => {
    if (!settings.readAttachment) return;
    const { state } = turn.log;
    const turnID = runningTurn(state)?.id;
    // Within a turn, messages are only added.
    const added = state.messages.slice(last.turnID === turnID ? last.count : 0);
    last = { turnID, count: state.messages.length };
    for (const message of added) {
      if (message.role === 'user' && message.turnID === turnID)
        await attachTo(message, turn, settings, usableTokens);
    }
  };
}

/** A file in `attach` that can't be sent fails the turn. A mention may be meant only as a name, so it gives a warning. */
async function attachTo(
  input: Input,
  turn: RunningTurn,
  settings: ModelSettings,
  usableTokens: number,
): Promise<void> {
  const { log, signal } = turn;
  const room: Room = { files: MAX_ATTACHMENTS, bytes: MESSAGE_MAX_BYTES, tokens: usableTokens / 2 };
  const wanted = [
    ...(input.attach ?? []).map((path) => ({ spellings: [path], isRequired: true })),
    ...mentionsIn(input.text).map((spellings) => ({ spellings, isRequired: false })),
  ];
  const attachments: Attachment[] = [];
  for (const upload of input.uploads ?? [])
    attachments.push(await attachUpload(upload, turn, settings, room));
  const tried = new Set<string>();
  for (const { spellings, isRequired } of wanted) {
    const file = await findFile(turn, spellings);
    if (file ? tried.has(file.absolute) : !isRequired) continue;
    try {
      if (!file)
        throw new ValidationError(
          `There is no such file${turn.workspace.isolated ? ' in the sandbox' : ''}.`,
        );
      tried.add(file.absolute);
      await authorizeRead(file, turn);
      attachments.push(await attachOne(file, turn, settings, room));
    } catch (error) {
      signal.throwIfAborted();
      if (isStorageFailure(error)) throw error;
      const text = `${file?.path ?? spellings[0]} was not attached. ${messageOf(error)}`;
      if (isRequired) throw new ValidationError(text);
      log.append({ type: 'notice', level: 'warn', text });
      log.append({ type: 'context.added', text });
    }
  }
  if (attachments.length > 0) log.append({ type: 'input.attached', inputID: input.id, attachments });
}

async function findFile(turn: RunningTurn, spellings: readonly string[]): Promise<ResolvedPath | undefined> {
  for (const spelling of spellings) {
    const path = spelling.replace(/^~(?=\/)/, homedir);
    const file = await resolvePath(turn.hostWorkspace ?? turn.workspace, path).catch(() => undefined);
    if (file?.stat?.type === 'file') return file;
  }
  return undefined;
}

/** Stores the files that came with an input, so that they outlast a crash while it waits. */
export function saveUploads(log: EventLog, uploads: readonly Upload[]): Input['uploads'] {
  if (uploads.reduce((sum, { bytes }) => sum + bytes.length, 0) > MESSAGE_MAX_BYTES)
    throw new ValidationError('The files of one message may have 20 MiB in all.');
  return uploads.map(({ name, bytes }) => {
    const path = `${OUTPUT_FOLDER}/${randomUUID()}.upload`;
    log.stored.saveOutput(path, bytes);
    return { name: name.toWellFormed(), path };
  });
}

/** No rule applies, as the person gave the bytes themselves. They are read as a file, and so have the same limits. */
async function attachUpload(
  { name, path }: NonNullable<Input['uploads']>[number],
  turn: RunningTurn,
  settings: ModelSettings,
  room: Room,
): Promise<Attachment> {
  const { log, workspace, hostWorkspace = workspace } = turn;
  const copy = `${hostWorkspace.scratch}/${randomUUID()}${/\.\w{1,10}$/.exec(name)?.[0] ?? ''}`;
  await hostWorkspace.writeFile(copy, log.stored.readOutput(path) ?? '');
  try {
    return await attachOne({ ...(await resolvePath(hostWorkspace, copy)), path: name }, turn, settings, room);
  } catch (error) {
    if (turn.signal.aborted || isStorageFailure(error)) throw error;
    throw new ValidationError(`${name} was not attached. ${messageOf(error)}`);
  } finally {
    await hostWorkspace.remove(copy);
  }
}

async function authorizeRead(file: ResolvedPath, { authorize }: RunningTurn): Promise<void> {
  const decision = await authorize({
    callID: randomUUID(),
    tool: 'attach',
    input: { path: file.path },
    traits: { readOnly: true, untrusted: false, outbound: false },
    requests: [{ action: 'read', resource: file.path, link: file.link }],
  });
  if (!decision.allowed) throw new ValidationError(decision.reason);
}

async function attachOne(
  file: ResolvedPath,
  { log, workspace, hostWorkspace = workspace, signal }: RunningTurn,
  settings: ModelSettings,
  room: Room,
): Promise<Attachment> {
  if (room.files === 0) throw new ValidationError(`A message takes at most ${MAX_ATTACHMENTS} files.`);
  const {
    mediaType = '',
    text,
    bytes,
  } = (await settings.readAttachment?.(hostWorkspace, file, signal)) ?? {};
  if (mediaType.startsWith('image/') && settings.abilities.images === false)
    throw new ValidationError(`${authorOf(settings)} can't take images. Switch to a model that can.`);
  const attachment: Attachment = { name: file.path, mediaType, text: text?.toWellFormed() };
  const [tokens, size] = [attachmentTokens(attachment), bytes?.length ?? 0];
  if (size > room.bytes)
    throw new ValidationError('The images and PDFs of one message may have 20 MiB in all.');
  if (tokens > room.tokens) {
    throw new ValidationError(
      `It is about ${tokens} tokens, and the context window has room for ${Math.floor(room.tokens)}. Name it without attaching it, and the model can read it in parts.`,
    );
  }
  room.files -= 1;
  room.bytes -= size;
  room.tokens -= tokens;
  if (!bytes) return attachment;
  const path = `${OUTPUT_FOLDER}/${randomUUID()}.${mediaType.split('/')[1]}`;
  log.stored.saveOutput(path, bytes);
  return { ...attachment, path };
}
