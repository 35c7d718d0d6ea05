import { createInterface } from 'node:readline';

const START_MAX_MS = 30_000;
const STOP_MAX_MS = 10_000;
const LOG_KEPT_CHARS = 2000;

/** What Electron's utility process and Node's child process have in common. */
export interface SidecarProcess {
  stdout: NodeJS.ReadableStream | null;
  stderr: NodeJS.ReadableStream | null;
  once(event: 'exit', listener: (code: number | null) => void): unknown;
  /** Sends SIGTERM. */
  kill(): unknown;
}

export interface Sidecar {
  url: string;
  token: string;
  /** Resolves when it has ended, for whatever reason, with the end of its log. */
  ended: Promise<string>;
  /** Resolves once its turns have ended, or after a timeout. */
  stop(): Promise<void>;
}

/** Waits for a sidecar that was just started to say where it listens. */
export async function shakeHands(child: SidecarProcess): Promise<Sidecar> {
  let log = '';
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    log = (log + text).slice(-LOG_KEPT_CHARS);
  });
  const ended = new Promise<string>((resolve) => {
    // Its last output may arrive just after the exit event.
    child.once('exit', (code) => setTimeout(() => resolve(log.trim() || `It ended with code ${code}.`), 50));
  });
  async function stop(): Promise<void> {
    child.kill();
    await Promise.race([ended, after(STOP_MAX_MS)]);
  }

  const silence = after(START_MAX_MS).then(() => 'It did not answer in time.');
  const answer = await Promise.race([announcementOf(child), ended, silence]);
  if (typeof answer !== 'string') return { ...answer, ended, stop };
  await stop();
  throw new Error(`The server did not start. ${answer}`);
}

function announcementOf({ stdout }: SidecarProcess): Promise<{ url: string; token: string }> {
  return new Promise((resolve) => {
    createInterface(stdout as NodeJS.ReadableStream).on('line', (line) => {
      if (!line.startsWith('{"url":')) return;
      const { url, token } = JSON.parse(line);
      resolve({ url, token });
    });
  });
}

function after(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms).unref());
}
