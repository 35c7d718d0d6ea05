import type { Writable } from 'node:stream';
import { SandboxError } from '@kerf/schema';
import { newMark } from '../processes/end-processes.ts';
import { frameReader, newFrameMark } from '../processes/frames.ts';
import { oneLineWord } from '../processes/shell-quote.ts';
import type { ContainerEngine, ExecStream } from './engine.ts';
import { LIBRARY } from './library.ts';

/** A shell that stays open in the container, and runs one line of script after another. */
export interface Channel {
  readonly open: boolean;
  /** Finds the shell for `end_processes`. What it starts does not inherit this. */
  readonly mark: string;
  /** For a script that runs alone and reads as it goes. Once this was used, the channel can only be closed. */
  readonly input: Writable;
  /** Requests may be sent before earlier ones are answered. Rejects with `ChannelDropped`. */
  send(request: ChannelRequest): Promise<Ending>;
  pause(): void;
  resume(): void;
  /** Whether a request in progress keeps this Node process alive. An idle channel never does. */
  keepAlive(keep: boolean): void;
  close(): void;
}

export interface ChannelRequest {
  script: string;
  /** What the script reads. It need not read it all. */
  input?: Uint8Array;
  stdout(chunk: Buffer): void;
  /** Gets what the script writes to descriptor 3. Such a request must run alone. */
  stderr?(chunk: Buffer): void;
}

export interface Ending {
  status: number;
  /** For a request with `stderr`: whether processes that live on still hold the channel's streams. */
  leftovers: boolean;
}

export class ChannelDropped extends Error {}

/** One shell word, on one line. */
export function word(text: string): string {
  if (text.includes('\0')) throw new SandboxError('A path or an argument cannot hold a NUL character.');
  return oneLineWord(text);
}

// `read` takes a byte at a time, so what follows a line is left for that line's script. A line without the token is
// input that a script left unread, and must never be run. `command` keeps a failed fork from ending the shell.
const serve = (token: string): string => `
exec 3>&2 2>/dev/null
trap : HUP INT TERM PIPE
_name=${token.slice(0, 12)}
while IFS= read -r _line; do
  case $_line in ${token}*) ;; *) exit ;; esac
  _left=0 _both=
  command eval "\${_line#${token}}"
  _status=$?
  [ -z "$_both" ] || { _find_left; printf '\\300${token}0000' >&3; }
  printf '\\300${token}%03d%d' $_status $_left
done`;

function lineOf({ script, input, stderr }: ChannelRequest): string {
  const fed = input && `head -c ${input.length} | { (${script}); _s=$?; cat >/dev/null; exit $_s; }`;
  return `${stderr ? '_both=1; ' : ''}${fed ?? script}\n`;
}

interface Pending extends PromiseWithResolvers<Ending> {
  request: ChannelRequest;
  ending?: Ending;
  stderrOpen: boolean;
}

/** `onBroken` is called when a request waits on a container that can't answer. */
export async function openChannel(
  engine: ContainerEngine,
  id: string,
  onBroken: () => void,
): Promise<Channel> {
  const { token, bytes } = newFrameMark();
  const mark = newMark();
  const sent: Pending[] = [];
  const waiting: Pending[] = [];
  const expectAnswer = watchSilence(() => engine.explain(id), onBroken);
  let stream: ExecStream | undefined;
  let open = true;
  let keep = true;

  /** Requests made together travel together: each write wakes every process between here and the container. */
  function gatherWrites(): void {
    if (stream?.input.writableCorked !== 0) return;
    stream.input.cork();
    process.nextTick(() => stream?.input.uncork());
  }

  function flush(): void {
    // `head` reads ahead, so nothing may follow input until its request is answered.
    while (!sent.at(-1)?.request.input) {
      const next = waiting.shift();
      if (!next) break;
      sent.push(next);
      gatherWrites();
      stream?.input.write(token + lineOf(next.request));
      if (next.request.input?.length) stream?.input.write(next.request.input);
    }
    stream?.keepAlive(keep && sent.length > 0);
    expectAnswer(keep && sent.length > 0);
  }

  function settle(change: Partial<Pending>): void {
    if (!sent[0]) return;
    const { ending, stderrOpen, resolve } = Object.assign(sent[0], change);
    if (!ending || stderrOpen) return;
    sent.shift();
    flush();
    resolve(ending);
  }

  function close(): void {
    open = false;
    expectAnswer(false);
    stream?.close();
    for (const { reject } of [...sent.splice(0), ...waiting.splice(0)]) reject(new ChannelDropped());
  }

  const readers = {
    stdout: frameReader(bytes, 4, {
      data: (chunk) => sent[0]?.ending ?? sent[0]?.request.stdout(chunk),
      end: (trailer) =>
        settle({ ending: { status: Number(trailer.slice(0, 3)), leftovers: trailer[3] === '1' } }),
    }),
    stderr: frameReader(bytes, 4, {
      data: (chunk) => sent[0]?.stderrOpen && sent[0].request.stderr?.(chunk),
      end: () => settle({ stderrOpen: false }),
    }),
  };

  // The script is sent as input, so that a command that kills by name finds little to match.
  const shell = ['env', `${mark}=1`, 'sh', '-c', '_nl=$1; IFS= read -r _line; eval "$_line"', 'sh', '\n'];
  stream = await engine.open(id, shell, { output: (name, chunk) => readers[name](chunk), closed: close });
  const { input, pause, resume } = stream;
  input.on('error', close);
  input.write(`unset ${mark}; eval ${word(LIBRARY + serve(token))}\n`);

  return {
    get open() {
      return open;
    },
    mark,
    input,
    send(request) {
      if (!open) return Promise.reject(new ChannelDropped());
      const pending = {
        ...Promise.withResolvers<Ending>(),
        request,
        stderrOpen: request.stderr !== undefined,
      };
      waiting.push(pending);
      flush();
      return pending.promise;
    },
    pause,
    resume,
    keepAlive(value) {
      keep = value;
      flush();
    },
    close,
  };
}

const SILENCE_MS = 10_000;

/**
 * A paused container, or a pod whose node was lost, drops no connection. So while an answer is due,
 * the engine is asked from time to time. One that is too busy to say is no reason to end a command.
 * The function that this returns starts the wait afresh, or with `false` ends it.
 */
function watchSilence(
  explain: () => Promise<string | undefined>,
  onBroken: () => void,
): (isDue: boolean) => void {
  let timer: NodeJS.Timeout | undefined;

  async function ask(): Promise<void> {
    if (await explain().catch(() => undefined)) onBroken();
    else timer?.refresh();
  }

  return (isDue) => {
    if (!isDue) clearTimeout(timer);
    timer = isDue ? (timer?.refresh() ?? setTimeout(ask, SILENCE_MS).unref()) : undefined;
  };
}
