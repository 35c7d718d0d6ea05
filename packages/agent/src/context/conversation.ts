import type { LanguageModelV4Prompt } from '@ai-sdk/provider';
import type { Attachment, CallContext } from '@kerf/schema';
import type { EventLog } from '../log/event-log.ts';
import type { Dialect } from '../model/dialect.ts';
import { isOverflow, modelClient } from '../model/model-client.ts';
import { authorOf, type ModelSettings } from '../model/model-settings.ts';
import type { Reply } from '../model/read-reply.ts';
import { outputDirectoryOf } from '../tools/tool-result.ts';
import { offeredTokens, offeredTools, type Toolbox } from '../tools/toolbox.ts';
import { checkBudget } from '../turn/check-budget.ts';
import type { RunningTurn } from '../turn/turn.ts';
import { promptBuilder } from './build-prompt.ts';
import { type ContextWindow, contextWindow } from './context-window.ts';
import { estimateTokens } from './estimate-tokens.ts';
import { standingContext } from './standing-context.ts';
import { visibleMessages } from './visible-messages.ts';
import { watchTruncation } from './watch-truncation.ts';

const MAX_OVERFLOWS = 2;

/** The model's side of a session. */
export interface Conversation extends Pick<ContextWindow, 'limits' | 'size' | 'shrink'> {
  brief(turn: RunningTurn): Promise<void>;
  /** The model's next reply. The history is compacted first if it must be, and again if the endpoint says so. */
  ask(turn: RunningTurn, messageID: string): Promise<{ reply: Reply; prompt: LanguageModelV4Prompt }>;
  /** What tools are told of the model's view. */
  callContext(turn: RunningTurn): CallContext;
}

interface Builder {
  dialect: Dialect;
  epoch: number;
  /** The attachments that it could not send, until the person has been told. */
  unsupported: Attachment[];
  build: ReturnType<typeof promptBuilder>;
}

export function openConversation(log: EventLog, settings: ModelSettings, toolbox: Toolbox): Conversation {
  const system = settings.instructions;
  const askModel = modelClient(settings, log);
  const systemTokens = estimateTokens(system);
  const fixedTokens = (): number => systemTokens + offeredTokens(toolbox);
  const window = contextWindow(settings, { log, ask: askModel, fixedTokens });
  const standing = standingContext(log, settings, window.limits);
  const ownNames = [authorOf(settings), settings.model.modelId];
  const truncatedAt = watchTruncation(fixedTokens);

  const reported = new Set<string | undefined>();
  let builder: Builder | undefined;

  /** A new epoch has a new one, so that what was converted for the last can be freed. */
  function builderFor(dialect: Dialect): Builder {
    const { epoch } = log.state;
    if (builder?.dialect === dialect && builder.epoch === epoch) return builder;
    const unsupported: Attachment[] = [];
    const onUnsupported = (attachment: Attachment): void => void unsupported.push(attachment);
    const build = promptBuilder({
      system,
      dialect,
      ownNames,
      readImage: log.stored.readOutput,
      onUnsupported,
    });
    builder = { dialect, epoch, unsupported, build };
    return builder;
  }

  function reportUnsupported({ name, path, text: ownText }: Attachment): void {
    if (reported.has(path)) return;
    reported.add(path);
    const text =
      ownText === undefined
        ? `${authorOf(settings)} can't take the image ${name}, so it has not seen it. Switch to a model that can.`
        : `${authorOf(settings)} can't take PDFs, so it gets only the text of ${name}.`;
    log.append({ type: 'notice', level: 'warn', text });
  }

  function fitToEndpoint(prompt: LanguageModelV4Prompt, { usage }: Reply): void {
    const real = usage && truncatedAt(prompt, usage.inputTokens, log.state.epoch);
    if (!real || real >= window.limits.window) return;
    window.narrow(real);
    const problem = `The endpoint silently cut the prompt to ${real} tokens, so the model did not see all of it.`;
    const text = `${problem} The history is now compacted to fit that context window. ${settings.windowRemedy}`;
    log.append({ type: 'notice', level: 'warn', text });
  }

  /** A summary is paid for too, and may have spent the rest of the budget. */
  async function afterCompaction(turn: RunningTurn): Promise<void> {
    await standing.restate(turn);
    await checkBudget(turn, settings);
  }

  async function askOnce({ signal }: RunningTurn, messageID: string): ReturnType<Conversation['ask']> {
    const messages = visibleMessages(log.state.messages);
    let prompt: LanguageModelV4Prompt = [];
    const reply = await askModel(
      (dialect) => {
        prompt = builderFor(dialect).build(messages);
        return { prompt, tools: offeredTools(toolbox), maxOutputTokens: window.outputRoom() };
      },
      { signal, onDelta: (kind, text) => log.emit({ type: `${kind}.delta`, messageID, text }) },
    );
    builder?.unsupported.splice(0).forEach(reportUnsupported);
    fitToEndpoint(prompt, reply);
    return { reply, prompt };
  }

  return {
    limits: window.limits,
    size: window.size,
    shrink: window.shrink,
    brief: standing.restate,
    async ask(turn, messageID) {
      if (await window.makeRoom(turn.signal)) await afterCompaction(turn);
      else standing.addNotes();
      for (let overflows = 0; ; overflows++) {
        try {
          return await askOnce(turn, messageID);
        } catch (error) {
          if (!isOverflow(error) || overflows >= MAX_OVERFLOWS || !(await window.shrink(turn.signal)))
            throw error;
          await afterCompaction(turn);
        }
      }
    },
    callContext: ({ workspace }) => ({
      epoch: `${log.state.info.id}:${log.state.epoch}`,
      knownInstructions: standing.knownInstructions(),
      outputDirectory: outputDirectoryOf(log, workspace),
      redactStream: log.redactStream,
    }),
  };
}
