import { setImmediate } from 'node:timers/promises';
import { Tokenizer } from 'htmlparser2';

/** The page is parsed in pieces, so that the event loop runs and an abort takes effect between them. */
const PIECE_CHARS = 128 * 1024;

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface TagHandler {
  open(name: string, attributes: Attributes, selfClosing: boolean): void;
  close(name: string): void;
  text(text: string): void;
  comment?(text: string): void;
}

/** Reports tags as they are written, and text with its entities decoded. It builds no tree. */
export async function readTags(html: string, handler: TagHandler, signal?: AbortSignal): Promise<void> {
  const nameAt = (start: number, end: number): string => html.slice(start, end).toLowerCase();
  const skip = (): void => {};
  let [name, key, value] = ['', '', ''];
  let attributes: Record<string, string> = {};
  const tokenizer = new Tokenizer(
    // XHTML writes `<script/>`, which would else run to the end of the page.
    { decodeEntities: true, recognizeSelfClosing: true },
    {
      onopentagname(start, end) {
        name = nameAt(start, end);
        attributes = {};
      },
      onattribname(start, end) {
        key = nameAt(start, end);
        value = '';
      },
      onattribdata(start, end) {
        value += html.slice(start, end);
      },
      onattribentity(point) {
        value += String.fromCodePoint(point);
      },
      onattribend() {
        attributes[key] ??= value;
      },
      onopentagend: () => handler.open(name, attributes, false),
      onselfclosingtag: () => handler.open(name, attributes, true),
      onclosetag: (start, end) => handler.close(nameAt(start, end)),
      ontext: (start, end) => handler.text(html.slice(start, end)),
      ontextentity: (point) => handler.text(String.fromCodePoint(point)),
      oncdata: skip,
      oncomment: (start, end, closing) => handler.comment?.(html.slice(start, end - closing)),
      // Browsers read `<!name>` as a comment too.
      ondeclaration: (start, end) => handler.comment?.(html.slice(start, end)),
      onprocessinginstruction: skip,
      onend: skip,
    },
  );
  for (let start = 0; start < html.length; start += PIECE_CHARS) {
    if (start > 0) await setImmediate();
    signal?.throwIfAborted();
    tokenizer.write(html.slice(start, start + PIECE_CHARS));
  }
  tokenizer.end();
}
