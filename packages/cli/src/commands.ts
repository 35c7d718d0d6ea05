import type { Command } from 'commander';
import { addBatchCommand } from './batch/command.ts';
import { addChatCommand } from './conversation/command.ts';
import { addDoctorCommand } from './doctor/command.ts';
import { addInsightCommands } from './insight/command.ts';
import { addMcpCommand } from './mcp/command.ts';
import { addRunCommand } from './run/command.ts';
import { addSandboxCommand } from './sandbox/command.ts';
import { addServeCommand } from './serve/command.ts';
import { addSessionCommands } from './sessions/command.ts';

/**
 * Every command, in the order of `--help`. Each folder's `command.ts` only declares flags: its action imports
 * the rest, so that no command pays for another's code. An action throws, or sets `process.exitCode`.
 */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  addChatCommand,
  addRunCommand,
  addSessionCommands,
  addBatchCommand,
  addSandboxCommand,
  addServeCommand,
  addMcpCommand,
  addDoctorCommand,
  addInsightCommands,
];
