import type {
  RequestPermissionRequest,
  RequestPermissionResponse,
  ToolCallUpdate,
} from '@agentclientprotocol/sdk';
import type { Workspace } from '@kerf/sandbox';
import { resolvePath, unifiedDiff } from '@kerf/sandbox/files';
import { shellQuote } from '@kerf/sandbox/processes';
import type { AccessRequest } from '@kerf/schema';
import { untilAborted } from '@kerf/schema/async';
import type { AcpBackendOptions } from './options.ts';
import type { Proposal, Service } from './service.ts';
import { nameOf } from './transcript.ts';

/** It only ever allows once, since "always" would let the agent skip the rules for later calls. */
export async function answerPermission(
  { toolCall, options }: RequestPermissionRequest,
  { workspace, transcript, signal, admit }: Service,
  approve: NonNullable<AcpBackendOptions['onPermission']>,
): Promise<RequestPermissionResponse> {
  async function decide(): Promise<boolean> {
    signal.throwIfAborted();
    const call = transcript.announce(toolCall);
    const proposal = await proposalOf(call.report, workspace);
    if (await untilAborted(approve({ ...proposal, callID: call.callID, signal }), signal)) {
      return admit(call, proposal).then(() => true);
    }
    call.refusal = 'Permission denied: onPermission did not approve this call.';
    return false;
  }
  const kinds = (await decide().catch(() => false)) ? ['allow_once'] : ['reject_once', 'reject_always'];
  const [option] = kinds.flatMap((kind) => options.filter((offered) => offered.kind === kind));
  if (!option || signal.aborted) return { outcome: { outcome: 'cancelled' } };
  return { outcome: { outcome: 'selected', optionId: option.optionId } };
}

/** Translates the agent's description of a call into the requests that rules match. */
async function proposalOf(report: ToolCallUpdate, workspace: Workspace): Promise<Proposal> {
  const { kind, title, rawInput, locations, content } = report;
  const input: Record<string, unknown> = Object(rawInput);
  const readOnly = kind === 'read' || kind === 'search' || kind === 'think' || kind === 'fetch';
  const tool = nameOf(report);
  const diffs = (content ?? []).filter((item) => item.type === 'diff');
  const requests: AccessRequest[] = [];
  const command = Array.isArray(input.command)
    ? input.command.map((word) => shellQuote(String(word))).join(' ')
    : textIn(input.command);

  if (kind === 'execute') {
    const { absolute: cwd } = await resolvePath(workspace, textIn(input.cwd) ?? textIn(input.workdir) ?? '.');
    requests.push({ action: 'shell', resource: command ?? title ?? '', cwd });
  } else if (kind === 'fetch')
    requests.push({ action: 'fetch', resource: textIn(input.url) ?? title ?? '*' });
  else {
    const named = ['path', 'file_path', 'filePath', 'filepath'].flatMap((key) => textIn(input[key]) ?? []);
    const paths = [...named, ...[...(locations ?? []), ...diffs].map(({ path }) => path)];
    const files = await Promise.all(paths.map((path) => resolvePath(workspace, path)));
    for (const { path, link } of new Map(files.map((file) => [file.link ?? file.path, file])).values())
      requests.push({ action: readOnly ? 'read' : 'edit', resource: path, link });
  }
  if (requests.length === 0) requests.push({ action: `acp_${kind ?? 'other'}`, resource: title ?? '*' });

  const diff = (): string =>
    diffs.map(({ path, oldText, newText }) => unifiedDiff(path, oldText ?? undefined, newText)).join('');
  return {
    tool,
    input: rawInput ?? { title },
    traits: {
      readOnly,
      untrusted: kind === 'fetch',
      outbound: !/^(read|search|think|edit|delete|move)$/.test(kind ?? ''),
    },
    requests,
    preview: async () => (diffs.length > 0 ? { diff: diff() } : { command: command ?? title ?? undefined }),
  };
}

function textIn(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}
