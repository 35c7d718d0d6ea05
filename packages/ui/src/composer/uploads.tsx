import { FileText, Image, X } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { IconButton } from '../app/buttons.tsx';
import { focusComposer } from '../app/focus.ts';
import { useSessionStore } from '../thread/session-store.ts';

const MAX_FILES = 20;
const MAX_MIB = 20;

export interface Uploads {
  files: readonly File[];
  error: Error | undefined;
  /** Files are being dragged over the window. */
  dragging: boolean;
  add(files: Iterable<File>): void;
  set(files: readonly File[]): void;
  /** Puts back the files of a message that was not sent after all, before those added since. */
  restore(files: readonly File[]): void;
}

/** By session, so that they outlast a visit to another one. */
const unsent = new Map<string, readonly File[]>();

/** The files that go with the next message. They can be dropped anywhere in the window. */
export function useUploads(): Uploads {
  const { id } = useSessionStore();
  const [{ files, error }, setState] = useState<{ files: readonly File[]; error?: Error }>({
    files: unsent.get(id) ?? [],
  });
  useEffect(() => void unsent.set(id, files), [id, files]);
  const [dragging, setDragging] = useState(false);

  function add(more: Iterable<File>): void {
    const all = [...files, ...more];
    const fits = all.length <= MAX_FILES && all.reduce((sum, { size }) => sum + size, 0) <= MAX_MIB * 2 ** 20;
    const limit = `A message takes at most ${MAX_FILES} files, of ${MAX_MIB} MiB in all.`;
    setState(fits ? { files: all } : { files, error: new Error(limit) });
  }

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // The browser would leave the page for the file.
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type !== 'drop') return;
    add(event.dataTransfer.files);
    focusComposer();
  });
  useEffect(() => {
    const left = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, (event) => onDrag(event), { signal: left.signal });
    return () => left.abort();
  }, []);

  return {
    files,
    error,
    dragging,
    add,
    set: (next) => setState({ files: next }),
    restore: (back) => setState((now) => ({ files: [...new Set([...back, ...now.files])] })),
  };
}

export function encodeUpload(file: File): Promise<{ name: string; base64: string }> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ name: file.name, base64: String(reader.result).split(';base64,')[1] ?? '' });
    reader.onerror = () => reject(new Error(`${file.name} can’t be read. A folder can’t be attached.`));
    reader.readAsDataURL(file);
  });
}

export function UploadChips({ uploads: { files, set } }: { uploads: Uploads }): ReactNode {
  if (files.length === 0) return null;
  function remove(position: number): void {
    set(files.toSpliced(position, 1));
    focusComposer();
  }
  return (
    <ul className="row wrap chips" aria-label="Attachments">
      {[...files.entries()].map(([position, { name, type }]) => (
        <li key={position} className="chip">
          {type.startsWith('image/') ? <Image /> : <FileText />}
          <span className="clip">{name}</span>
          <IconButton icon={X} label={`Remove ${name}`} onClick={() => remove(position)} />
        </li>
      ))}
    </ul>
  );
}
