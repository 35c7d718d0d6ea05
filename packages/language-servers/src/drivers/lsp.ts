import { fileURLToPath, pathToFileURL } from 'node:url';
import * as lsp from 'vscode-languageserver-protocol/node';
import type { ServerProgram } from '../start/catalogue.ts';
import type { ServerProcess } from '../start/launch.ts';
import { type Driver, type FileLocation, type Guard, type OutlineSymbol, Refusal } from './driver.ts';
import { messageReader } from './message-reader.ts';

const { ContentModified, ServerCancelled, RequestCancelled } = lsp.LSPErrorCodes;
const RETRYABLE: readonly number[] = [ContentModified, ServerCancelled, RequestCancelled];
const MAX_RETRIES = 5;
/** A server that pushes its diagnostics may say nothing of a file whose errors are as they were. */
const PUSH_WAIT_MS = 10_000;
const FUNCTIONS: readonly number[] = [
  lsp.SymbolKind.Function,
  lsp.SymbolKind.Method,
  lsp.SymbolKind.Constructor,
];
const CHANGE_TYPES = { created: 1, changed: 2, deleted: 3 } as const;

const CAPABILITIES: lsp.ClientCapabilities = {
  general: { positionEncodings: ['utf-16'] },
  workspace: {
    configuration: true,
    workspaceFolders: true,
    didChangeWatchedFiles: { dynamicRegistration: true },
    workspaceEdit: { documentChanges: true },
  },
  textDocument: {
    diagnostic: { dynamicRegistration: true },
    publishDiagnostics: { versionSupport: true },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    hover: { contentFormat: ['markdown', 'plaintext'] },
    definition: {},
    rename: {},
  },
  experimental: { serverStatusNotification: true },
};

const uriOf = (file: string): string => pathToFileURL(file).href;
/** A class in a jar has an address and no path. */
const fileOf = (uri: string): string =>
  uri.startsWith('file:') ? fileURLToPath(uri) : uri.replace(/\?.*/, '');

interface Start {
  root: string;
  program: ServerProgram;
  languageIdOf(file: string): string;
  guard: Guard;
}

export async function lspDriver(child: ServerProcess, start: Start): Promise<Driver> {
  const { guard } = start;
  const connection = lsp.createProtocolConnection(
    messageReader(child.stdout),
    new lsp.StreamMessageWriter(child.stdin),
  );
  child.ended.then(() => connection.dispose());
  const documents = new Map<string, { version: number; text: string }>();
  const pushed = new Map<string, lsp.Diagnostic[]>();
  const awaitingPush = new Map<string, () => void>();
  let version = 0;
  connection.onNotification(lsp.PublishDiagnosticsNotification.type, (params) => {
    const file = fileOf(params.uri);
    if (params.version && params.version !== documents.get(file)?.version) return;
    pushed.set(file, params.diagnostics);
    awaitingPush.get(file)?.();
  });
  let canPull = false;
  await initialize(connection, start, () => {
    canPull = true;
    // Pyright says so a moment after it has started, and pushes nothing from then on.
    for (const stopWaiting of awaitingPush.values()) stopWaiting();
  });

  /** A server that has ended fails the next request, which says why. */
  function notify(method: string, params: object): void {
    (async () => connection.sendNotification(method, params))().catch(() => {});
  }

  async function ask<Result>(method: string, file: string, params?: object): Promise<Result | null> {
    const send = async (): Promise<Result> =>
      connection.sendRequest(method.includes('/') ? method : `textDocument/${method}`, {
        textDocument: { uri: uriOf(file) },
        ...params,
      });
    for (let retries = 0; ; retries++) {
      try {
        return await guard(send());
      } catch (error) {
        if (!(error instanceof lsp.ResponseError)) throw error;
        if (!RETRYABLE.includes(error.code) || retries === MAX_RETRIES) throw new Refusal(error.message);
      }
    }
  }

  function setText(file: string, text: string | undefined): void {
    const textDocument = { uri: uriOf(file), version: ++version };
    if (text === undefined) {
      if (documents.delete(file)) notify('textDocument/didClose', { textDocument });
      pushed.delete(file);
      return;
    }
    const languageId = start.languageIdOf(file);
    // Without `forceRebuild`, clangd says nothing of a file whose own text is the same.
    if (documents.has(file))
      notify('textDocument/didChange', { textDocument, contentChanges: [{ text }], forceRebuild: true });
    else notify('textDocument/didOpen', { textDocument: { ...textDocument, languageId, text } });
    documents.set(file, { version, text });
  }

  async function diagnostics(file: string): Promise<lsp.Diagnostic[]> {
    if (!canPull) await nextPush(file);
    if (!canPull) return pushed.get(file) ?? [];
    return (await ask<lsp.FullDocumentDiagnosticReport>('diagnostic', file))?.items ?? [];
  }

  async function nextPush(file: string): Promise<void> {
    // Nothing else says when the server has taken in a change to another file.
    const { promise, resolve } = Promise.withResolvers<void>();
    const timer = setTimeout(resolve, PUSH_WAIT_MS);
    awaitingPush.set(file, resolve);
    setText(file, documents.get(file)?.text);
    await guard(promise).finally(() => clearTimeout(timer));
  }

  return {
    setText,
    changedOnDisk: (changes) =>
      notify('workspace/didChangeWatchedFiles', {
        changes: changes.map(({ file, kind }) => ({ uri: uriOf(file), type: CHANGE_TYPES[kind] })),
      }),
    errors: async (file) =>
      (await diagnostics(file))
        .filter(({ severity = lsp.DiagnosticSeverity.Error }) => severity === lsp.DiagnosticSeverity.Error)
        .map(({ range, code = '', message }) => ({
          line: range.start.line,
          code: `${code}`,
          message: textOf(message),
        })),
    isStray: async (file) =>
      start.program.hasProjectInfo === true &&
      !(await ask<{ configFilePath?: string }>('custom/projectInfo', file))?.configFilePath,
    async outline(file) {
      const symbols = (await ask<unknown[]>('documentSymbol', file)) ?? [];
      if (!symbols.every(lsp.DocumentSymbol.is)) throw new Refusal('Its outline has no ranges.');
      return symbols.map(outlineOf);
    },
    async hover({ file, position }) {
      const hover = await ask<lsp.Hover>('hover', file, { position });
      return (hover && [hover.contents].flat().map(textOf).join('\n\n').trim()) || undefined;
    },
    async definitions({ file, position }) {
      const found = await ask<lsp.Definition | lsp.LocationLink[]>('definition', file, { position });
      return [found ?? []].flat().map(locationOf);
    },
    rename: async ({ file, position }, newName) =>
      editsIn((await ask<lsp.WorkspaceEdit>('rename', file, { position, newName })) ?? {}),
  };
}

/** Calls `onPull` once diagnostics can be asked for. */
async function initialize(
  connection: lsp.ProtocolConnection,
  { root, program, guard }: Start,
  onPull: () => void,
): Promise<void> {
  const { settings = {}, initializationOptions, ready } = program;
  const workspaceFolders = [{ uri: uriOf(root), name: 'project' }];
  const loaded = Promise.withResolvers<boolean>();
  connection.onRequest(lsp.ConfigurationRequest.type, ({ items }) =>
    items.map(
      ({ section }) => section?.split('.').reduce((value, key) => Object(value)[key], settings) ?? {},
    ),
  );
  connection.onRequest(lsp.RegistrationRequest.type, ({ registrations }) => {
    if (registrations.some(({ method }) => method === 'textDocument/diagnostic')) onPull();
  });
  connection.onRequest(lsp.WorkspaceFoldersRequest.type, () => workspaceFolders);
  // Some servers end when one of these is refused.
  for (const method of [
    'client/unregisterCapability',
    'workspace/diagnostic/refresh',
    'window/workDoneProgress/create',
  ])
    connection.onRequest(method, () => null);
  if (ready)
    connection.onNotification(ready.method, (params) => {
      if (ready.hasFailed?.(params)) loaded.resolve(false);
      else if (ready.test(params)) loaded.resolve(true);
    });
  connection.listen();
  const { capabilities } = await guard(
    connection.sendRequest(lsp.InitializeRequest.type, {
      // The server may run in a container, where this process's id means another.
      processId: null,
      clientInfo: { name: 'kerf' },
      rootUri: uriOf(root),
      workspaceFolders,
      capabilities: CAPABILITIES,
      initializationOptions,
    }),
  );
  await guard(connection.sendNotification(lsp.InitializedNotification.type, {}));
  if (ready && !(await guard(loaded.promise)))
    throw new Error('could not load the project with what is installed');
  if (capabilities.diagnosticProvider !== undefined) onPull();
}

function textOf(content: string | { value: string }): string {
  return typeof content === 'string' ? content : content.value;
}

function outlineOf({ name, kind, range, selectionRange, children = [] }: lsp.DocumentSymbol): OutlineSymbol {
  const isFunction = FUNCTIONS.includes(kind);
  const members = isFunction ? [] : children.map(outlineOf);
  return { name, isFunction, range, nameAt: selectionRange.start, members };
}

function locationOf(found: lsp.Location | lsp.LocationLink): FileLocation {
  return 'uri' in found
    ? { file: fileOf(found.uri), position: found.range.start }
    : { file: fileOf(found.targetUri), position: found.targetSelectionRange.start };
}

function editsIn({ changes = {}, documentChanges }: lsp.WorkspaceEdit): Map<string, lsp.TextEdit[]> {
  const lists = documentChanges?.map((change): [string, unknown[]] => {
    if (!lsp.TextDocumentEdit.is(change)) throw new Refusal('It would move or make files.');
    return [change.textDocument.uri, change.edits];
  });
  const edits = new Map<string, lsp.TextEdit[]>();
  for (const [uri, list] of lists ?? Object.entries(changes))
    edits.set(fileOf(uri), [...(edits.get(fileOf(uri)) ?? []), ...list.filter(lsp.TextEdit.is)]);
  return edits;
}
