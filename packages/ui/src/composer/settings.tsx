import { runningTurn } from '@kerf/schema';
import { ChevronDown, Gauge } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { sessionLink } from '../app/location.ts';
import { useServer } from '../app/server.ts';
import { useCommands } from '../commands/commands.ts';
import { useSession } from '../thread/session-store.ts';

/** The agent, the model and the effort of the next turn. */
export function TurnSettings(): ReactNode {
  const { client, agents, health } = useServer();
  const { id, agent, model, effort } = useSession(({ state }) => state.info);
  const { run, show } = useCommands();
  const modelName = model?.replace(/^[^/]*\//, '') ?? health.modelID;
  const switchAgent = (name: string): unknown =>
    show(`/agent ${name}`, () => client.updateSession(id, { agent: name }).then(() => ({})));
  return (
    <>
      <select aria-label="Agent" value={agent} onChange={({ target }) => switchAgent(target.value)}>
        {[...new Set([...agents.map(({ name }) => name), agent])].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      {modelName ? (
        <>
          <button
            type="button"
            className="setting"
            aria-label={`Model: ${modelName}`}
            onClick={() => run('/model')}
          >
            <span className="clip">{modelName}</span>
            <ChevronDown />
          </button>
          <button
            type="button"
            className="setting effort"
            aria-label={`Effort: ${effort ?? 'default'}`}
            title="How hard the model thinks"
            onClick={() => run('/effort')}
          >
            <Gauge />
            {effort ?? <span className="when-roomy">effort</span>}
          </button>
        </>
      ) : (
        <a className="setting" href={sessionLink(undefined)}>
          Set a model
        </a>
      )}
    </>
  );
}

/** A turn keeps the agent that it began with, so `plan` does not stop its writes. */
export function LateAgentNotice(): ReactNode {
  const turnID = useSession(({ state }) => runningTurn(state)?.id);
  return turnID && <AgentSince key={turnID} />;
}

function AgentSince(): ReactNode {
  const agent = useSession(({ state }) => state.info.agent);
  const [first] = useState(agent);
  if (agent === first) return null;
  return (
    <p className="notice" data-level="warn" role="alert">
      The {agent} agent takes over from the next turn. This one goes on as {first} unless you stop it.
    </p>
  );
}
