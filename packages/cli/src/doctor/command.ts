import type { Command } from 'commander';
import { withFolderFlags } from '../flags.ts';

export function addDoctorCommand(program: Command): void {
  withFolderFlags(program.command('doctor'))
    .description('Show each setting with its source, and check the setup')
    .action(async (flags) => (await import('./doctor.ts')).doctor(flags));
}
