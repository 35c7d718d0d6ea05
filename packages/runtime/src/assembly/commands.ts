import type { CommandCall, SessionCommand } from '@kerf/agent';
import { EFFORTS, type ListedModel, listModels } from '@kerf/models';
import { type CommandResult, describeGrant, ValidationError } from '@kerf/schema';
import { counted } from '@kerf/schema/text';
import { providerOptions } from '../models/choose-model.ts';
import { findAgent, type Runtime } from '../options.ts';
import { grantLimits, listGrants, revokeGrants } from '../settings/grants.ts';
import { checkBackend } from './choose-backend.ts';
import type { ModelBackend } from './model-backend.ts';

type Run = (runtime: Runtime, call: CommandCall) => Promise<CommandResult> | CommandResult;

/** The commands that need the settings, and then the prompts and skills in people's files. */
export function sessionCommands(runtime: Runtime): SessionCommand[] {
  const command = (name: string, description: string, run: Run, argumentHint?: string): SessionCommand => ({
    name,
    description,
    argumentHint,
    run: (call) => run(runtime, call),
  });
  return [
    command('model', 'choose the model', chooseModel, '[provider/name]'),
    command('effort', 'choose how hard the model thinks', chooseEffort, `[${EFFORTS.join('|')}|default]`),
    command('agent', 'switch to build, plan or an agent of your own', chooseAgent, '[name]'),
    command('mcp', 'show the MCP servers, their tools and their prompts', showServers),
    command(
      'permissions',
      'show the rules and what you always allow, and take a grant back',
      showPermissions,
    ),
    ...runtime.extensions.commands.map(({ name, description, argumentHint }) => ({
      name,
      description,
      argumentHint,
    })),
  ];
}

async function chooseModel(runtime: Runtime, { session, argument }: CommandCall): Promise<CommandResult> {
  const { info } = session.state;
  if (runtime.options.backend && runtime.options.backend !== 'agent')
    return { text: 'This backend has no model to switch.' };
  if (argument) {
    const { model } = await checkBackend(runtime, { ...info, model: argument });
    // The agent's own model, or a program's, wins over the session's.
    if (findAgent(runtime, info.agent).model || typeof runtime.options.model === 'object')
      return { text: `The ${info.agent} agent always uses ${model?.id}.` };
    session.update({ model: model?.id });
    return { text: `${model?.id} does the work from the next turn.` };
  }
  // A model that no longer works must not keep the person from choosing another.
  const [choice, listed] = await Promise.all([
    checkBackend(runtime, info).catch(() => undefined),
    listModels(providerOptions(runtime.settings)),
  ]);
  const current = choice?.model?.id;
  const details = new Map(listed.map((model) => [model.id, describeModel(model)]));
  const options = [...new Set([...(current ? [current] : []), ...details.keys()])].map((id) => ({
    label: id,
    description: details.get(id),
    line: `/model ${id}`,
    current: id === current,
  }));
  return options.length > 0
    ? { choice: { title: 'Model', options } }
    : { text: 'No key is set, and no local server answers.' };
}

function describeModel({ contextWindow, prices }: ListedModel): string | undefined {
  const dollars = (price = 0): string => `$${Number(price.toFixed(3))}`;
  const facts = [
    contextWindow && `${Math.round(contextWindow / 1000)}k tokens`,
    prices?.input !== undefined && `${dollars(prices.input)} in, ${dollars(prices.output)} out a million`,
  ];
  return facts.filter(Boolean).join(' · ') || undefined;
}

function chooseEffort({ options }: Runtime, { session, argument }: CommandCall): CommandResult {
  const levels = ['default', ...EFFORTS];
  if (!argument) {
    const current = session.state.info.effort ?? options.effort ?? 'default';
    const choices = levels.map((label) => ({ label, line: `/effort ${label}`, current: label === current }));
    return { choice: { title: 'Effort', options: choices } };
  }
  if (!levels.includes(argument))
    throw new ValidationError(`The effort must be one of: ${levels.join(', ')}.`);
  // Only a word of its own can stand against the effort that Kerf was started with.
  session.update({ effort: argument === 'default' && !options.effort ? '' : argument });
  return {
    text: `The effort is ${argument === 'default' ? "the provider's own" : argument} from the next turn.`,
  };
}

function chooseAgent(runtime: Runtime, { session, argument }: CommandCall): CommandResult {
  if (!argument) {
    const options = runtime.agents.map(({ name, description }) => ({
      label: name,
      description,
      line: `/agent ${name}`,
      current: name === session.state.info.agent,
    }));
    return { choice: { title: 'Agent', options } };
  }
  session.update({ agent: findAgent(runtime, argument).name });
  return { text: `The ${argument} agent does the work from the next turn.` };
}

async function showServers(_: Runtime, { equipment }: CommandCall): Promise<CommandResult> {
  const { mcp } = (await equipment()) as Partial<ModelBackend>;
  if (!mcp)
    return {
      text: 'This session has no MCP server. kerf mcp add sets one, for the sessions that start after it.',
    };
  const prompts = await mcp.listPrompts().catch(() => []);
  const lines = mcp.servers.flatMap(({ name, status, problem, tools }) => [
    `${name}: ${problem ?? (status === 'connected' ? `connected, ${counted(tools.length, 'tool')}` : status)}`,
    ...(tools.length > 0 ? [`  ${tools.join(', ')}`] : []),
    ...prompts
      .filter(({ server }) => server === name)
      .map(({ command, description = '' }) => `  /${command}  ${description}`),
  ]);
  return { text: lines.join('\n') || 'Every MCP server here is disabled.' };
}

async function showPermissions(
  { settings, extensions }: Runtime,
  { argument }: CommandCall,
): Promise<CommandResult> {
  if (argument) {
    const [verb, ...ids] = argument.split(/\s+/);
    if (verb !== 'revoke' || ids.length === 0)
      throw new ValidationError('Use /permissions, or /permissions revoke ID.');
    const revoked = await revokeGrants(settings, ids[0] === 'all' ? 'all' : ids);
    return {
      text: `Took back ${counted(revoked.length, 'grant')}. This session keeps the hosts and paths that it has opened.`,
    };
  }
  const rules = [...settings.rules, ...settings.repositoryRules].map(
    ({ effect, action, resource }) => `  ${effect.padEnd(5)} ${action} ${resource}`,
  );
  const options = (await listGrants(settings)).map((grant) => ({
    label: describeGrant(grant),
    description: grantLimits(grant) || undefined,
    line: `/permissions revoke ${grant.id}`,
  }));
  const carried = new Set(extensions.restrictions.map(({ effect, rule }) => `  ${effect.padEnd(5)} ${rule}`));
  const lines = [
    ...(rules.length > 0 ? ['Rules, of which the last that matches wins:', ...rules] : []),
    ...(carried.size > 0 ? ["Claude Code's rules, which no other overrides:", ...carried] : []),
  ];
  const text = lines.join('\n') || 'Only the default rules apply.';
  return options.length > 0
    ? { text, choice: { title: 'Always allowed here. Choose one to take it back', options } }
    : { text: `${text}\nNothing is always allowed in this folder.` };
}
