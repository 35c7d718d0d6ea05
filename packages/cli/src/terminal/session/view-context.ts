import type { Session } from '@kerf/agent';
import type { Theme } from '../draw/theme.ts';
import type { Screen } from '../screen/screen.ts';
import type { Scrollback } from '../screen/scrollback.ts';

/** What the parts that draw one session share. */
export interface ViewContext {
  session: Session;
  screen: Screen;
  scrollback: Scrollback;
  theme: Theme;
  /** The person can change this at any time. */
  preferences: { showsReasoning: boolean };
}
