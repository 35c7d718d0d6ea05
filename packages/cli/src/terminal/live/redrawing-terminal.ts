import { createField, type Field } from './field.ts';
import { createFooter } from './footer.ts';
import { openKeyboard, type Stroke } from './keyboard.ts';
import type { ReadOptions, Terminal, TerminalOptions } from './terminal.ts';

const NOTHING = { before: '', after: '' };

export function redrawingTerminal(
  stream: NodeJS.WriteStream,
  { onStop, typeAhead }: TerminalOptions,
): Terminal {
  const drawFooter = createFooter(stream);
  const fields: Field[] = [];
  const typedAhead: Stroke[] = [];
  let keyboard: Disposable | undefined;
  let status = '';
  let scrolled = '';
  let pending: NodeJS.Immediate | undefined;

  function draw(): void {
    clearImmediate(pending);
    pending = undefined;
    const { before, after } = fields.at(-1)?.content() ?? NOTHING;
    drawFooter({ before: status ? `${status}\n${before}` : before, after }, scrolled);
    scrolled = '';
    if (fields.length === 0 && !typeAhead) releaseKeys();
  }

  function redraw(): void {
    pending ??= setImmediate(draw);
  }

  function print(text: string): void {
    scrolled += `${text}\n`;
    redraw();
  }

  function releaseKeys(): void {
    keyboard?.[Symbol.dispose]();
    keyboard = undefined;
  }

  function suspend(): void {
    drawFooter(NOTHING);
    releaseKeys();
    // To the whole group, as the terminal would send it. The call returns once the job is resumed.
    process.kill(0, 'SIGTSTP');
    keyboard = openKeyboard(stream, take);
  }

  function take(stroke: Stroke): void {
    const field = fields.at(-1);
    const key = 'key' in stroke ? `${stroke.key.ctrl ? 'ctrl-' : ''}${stroke.key.name}` : 'paste';
    if (key === 'ctrl-c') {
      const isBusy = status !== '' || fields.length > 1;
      if (isBusy || !field?.clear()) onStop(key);
    } else if (key === 'escape') onStop(key);
    else if (key === 'ctrl-z') suspend();
    else if (key === 'ctrl-l') stream.write('\x1b[H\x1b[2J');
    else if (field) field.take(stroke);
    else typedAhead.push(stroke);
    redraw();
  }

  function read(options: ReadOptions): Promise<string | undefined> {
    const { promise, resolve } = Promise.withResolvers<string | undefined>();
    const abort = (): void => end(undefined);
    const field = createField(options, end);
    function end(entry: string | undefined): void {
      if (fields.includes(field)) fields.splice(fields.indexOf(field), 1);
      options.signal?.removeEventListener('abort', abort);
      redraw();
      resolve(entry);
    }
    fields.push(field);
    keyboard ??= openKeyboard(stream, take);
    options.signal?.addEventListener('abort', abort);
    if (options.signal?.aborted) abort();
    for (const stroke of typedAhead.splice(0)) take(stroke);
    redraw();
    return promise;
  }

  stream.on('resize', redraw);
  return {
    print,
    echo: print,
    giveBack(entry) {
      // The first field is the conversation's own, below any question.
      if (fields[0]) fields[0].append(entry);
      else typedAhead.push({ pasted: entry });
      redraw();
    },
    setStatus(text) {
      status = text;
      redraw();
    },
    read,
    [Symbol.dispose](): void {
      stream.off('resize', redraw);
      fields.length = 0;
      status = '';
      draw();
      releaseKeys();
    },
  };
}
