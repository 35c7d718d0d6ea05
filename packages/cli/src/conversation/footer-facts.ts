import { execFile } from 'node:child_process';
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
  let checked = '';

  async function checkWorker(): Promise<void> {
    const { model = flags.model, modelID } = conversation.session?.state.info ?? plan.earlier ?? {};
    const wanted = { agent: conversation.agent, model, modelID };
    if (JSON.stringify(wanted) === checked) return;
    checked = JSON.stringify(wanted);
    // The next message reports what is wrong with it.
    worker = await kerf.check(wanted).catch(() => worker);
    onChange();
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
        sandbox: flags.sandbox ?? info?.sandbox?.kind ?? values.KERF_SANDBOX ?? 'confined',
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
