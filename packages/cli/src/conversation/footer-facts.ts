import { execFile } from 'node:child_process';
import { whyNotConfined } from '@kerf/runtime/sandboxes';
import type { SessionInfo } from '@kerf/schema';
import type { FooterFacts } from '../terminal/draw/footer.ts';
import type { Conversation, ConversationSetup } from './conversation.ts';

export interface Footer {
  facts(): FooterFacts;
  /** Looks up the model and the branch again. */
  refresh(): void;
}

export function trackFooter(
  setup: ConversationSetup,
  conversation: Conversation,
  onChange: () => void,
): Footer {
  const { kerf, plan, flags } = setup;
  const { directory, values } = plan.settings;
  let { worker } = setup;
  let branch: string | undefined;
  let checked = JSON.stringify(wanted());
  let canConfine = true;

  function sandboxOf(info: SessionInfo | undefined): string {
    const { kind, fallback } = info?.sandbox ?? {};
    const chosen = flags.sandbox ?? (fallback ? undefined : kind) ?? values.KERF_SANDBOX;
    return chosen ?? (canConfine ? 'confined' : 'local');
  }

  function wanted(): { agent: string; model?: string; modelID?: string } {
    const info = conversation.session?.state.info;
    const model = info ? info.model : (flags.model ?? plan.earlier?.model);
    return { agent: conversation.agent, model, modelID: (info ?? plan.earlier)?.modelID };
  }

  async function checkWorker(): Promise<void> {
    if (JSON.stringify(wanted()) === checked) return;
    checked = JSON.stringify(wanted());
    // The next message reports what is wrong with it.
    worker = await kerf.check(wanted()).catch(() => worker);
    onChange();
  }

  if (sandboxOf(plan.earlier) === 'confined') {
    void whyNotConfined(directory).then((problem) => {
      canConfine = problem === undefined;
      onChange();
    });
  }
  return {
    facts() {
      const { info = plan.earlier, contextTokens = 0, usage } = conversation.session?.state ?? {};
      const window = info?.modelID === worker.model?.modelID ? info?.contextWindow : undefined;
      const effort = info ? info.effort : flags.effort;
      return {
        agent: conversation.agent,
        worker: worker.model?.id ?? `the ${worker.backend} backend`,
        effort: effort && `${effort} effort`,
        branch,
        sandbox: sandboxOf(info),
        context: worker.model && contextTokens / (window ?? worker.model.contextWindow),
        costUsd: usage?.costUsd,
      };
    },
    refresh() {
      void checkWorker();
      execFile('git', ['branch', '--show-current'], { cwd: directory }, (error, name) => {
        branch = error ? undefined : name.trim() || 'detached';
        onChange();
      });
    },
  };
}
