import { BUILD_AGENT, type Session } from '@kerf/agent';
import { listModels } from '@kerf/models';
import type { Kerf } from '@kerf/runtime';
import { providerOptions } from '@kerf/runtime/settings';
import { interrupted } from '../exit.ts';
import type { SessionFlags } from '../flags.ts';
import { type SessionPlan, startSession } from '../sessions/find-session.ts';
import type { Terminal } from '../terminal/live/terminal.ts';
import { follow } from './follow.ts';

/** The session that the terminal shows. It is made when first needed, so that opening and closing the chat leaves no empty session. */
export interface Chat {
  readonly session: Session | undefined;
  readonly agent: string;
  readonly agents: Kerf['agents'];
  readonly commands: Kerf['commands'];
  start(): Promise<Session>;
  /** Sends a message, which starts a turn or steers the one that is running. */
  send(text: string): Promise<void>;
  /** Ends the turn, or cancels one that is starting. */
  interrupt(): Promise<void>;
  setAgent(name: string): void;
  /** Checks the model, and switches to it from the next turn. Without a name it only returns the current one. */
  useModel(name?: string): Promise<string | undefined>;
  /** The models that can be used now, as `provider/name`. */
  listModels(): Promise<string[]>;
  /** Ends the session. The next `start` makes a new one. */
  close(): Promise<void>;
}

export interface ConversationSetup {
  kerf: Kerf;
  plan: SessionPlan;
  flags: SessionFlags;
  /** Its controller cancels the start of the session. */
  starting: { controller: AbortController };
}

export function createConversation(
  { kerf, plan, flags, starting }: ConversationSetup,
  terminal: Terminal,
): Chat {
  let { earlier } = plan;
  let agent = flags.agent ?? earlier?.agent ?? BUILD_AGENT.name;
  let { model, attach } = flags;
  let session: Session | undefined;
  let following: Disposable | undefined;

  async function start(): Promise<Session> {
    session ??= await startSession(kerf, { ...plan, earlier }, { agent, model });
    following ??= follow(session, terminal, flags);
    return session;
  }

  return {
    get session() {
      return session;
    },
    get agent() {
      return agent;
    },
    agents: kerf.agents,
    commands: kerf.commands,
    start,
    async send(text) {
      starting.controller = new AbortController();
      const budget = { maxSteps: flags.maxSteps, maxCostUsd: flags.maxCost };
      await (await start()).prompt(text, { attach, budget });
      attach = undefined;
      // The interrupt came while the session was starting, before there was a turn to end.
      if (starting.controller.signal.aborted) await session?.interrupt();
    },
    async interrupt() {
      starting.controller.abort(interrupted());
      await session?.interrupt();
    },
    setAgent(name) {
      session?.update({ agent: name });
      agent = name;
    },
    async useModel(name) {
      const { info } = session?.state ?? {};
      const choice = await kerf.check({ agent, model: name ?? info?.model ?? model, modelID: info?.modelID });
      if (name && choice.model) {
        model = choice.model.id;
        session?.update({ model });
      }
      return choice.model?.id;
    },
    listModels: async () => (await listModels(providerOptions(plan.settings))).map(({ id }) => id),
    async close() {
      try {
        await session?.dispose();
      } finally {
        following?.[Symbol.dispose]();
        earlier = session = following = undefined;
      }
    },
  };
}
