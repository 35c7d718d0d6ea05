import type { BackendName } from './backends.ts';

/** What a command's flags add to the settings. */
export interface Choices {
  /** What becomes of a call that would ask. By default it waits for `Session.reply`. */
  approvals?: 'approve' | 'refuse';
  backend?: BackendName;
}
