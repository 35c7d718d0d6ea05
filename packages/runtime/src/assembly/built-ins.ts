import type { AgentDefinition } from '@kerf/agent';
import type { Command } from '@kerf/extensions';

export const EXPLORE_AGENT: AgentDefinition = {
  name: 'explore',
  description: 'Answers a question that takes much searching and reading. It changes nothing',
  prompt: 'Search and read until you can answer. Give paths and line numbers, and say what you did not find.',
  readOnly: true,
};

export const BUILT_IN_COMMANDS: readonly Command[] = [
  {
    name: 'init',
    description: 'write an AGENTS.md for this project',
    template: `Write AGENTS.md in the project's root, for coding agents that are new here. If there is one, improve it and keep what is still true.

Start from the project's profile, which project_map gives. Then read the README, the manifests, the CI settings and any rules for other agents.

In under 60 lines, give the commands that build, test, lint and run a single test; where the main parts are, and how they fit together; and the conventions that the code does not make obvious. Leave out general advice, and any command that you could not confirm.`,
  },
  {
    name: 'review',
    description: 'review the uncommitted changes, or those that you name',
    argumentHint: '[branch, commit or path]',
    template: `Review code changes, and change nothing. Unless arguments below name a branch, a commit or a path, review the uncommitted changes; if there are none, review this branch's commits.

Read the code around each change, and its callers. Look for wrong behaviour, lost data, security faults, and changes that lack a test. Report only what you have confirmed, the worst first: the file and line, an input that goes wrong, and the fix. If you find nothing, say so.`,
  },
];
