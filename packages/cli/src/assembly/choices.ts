import type { VERIFY_MODES } from '../settings/variables.ts';
import type { BackendName } from './backends.ts';

/** What a command's flags add to the settings. */
export interface Choices {
  /** What becomes of a call that would ask. By default it waits for `Session.reply`. */
  approvals?: 'approve' | 'refuse';
  backend?: BackendName;
  verify?: (typeof VERIFY_MODES)[number];
  /** In seconds. */
  verifyTimeout?: number;
  selfHeal?: boolean;
  /** Globs for the only files that may be edited. */
  scope?: string[];
}
