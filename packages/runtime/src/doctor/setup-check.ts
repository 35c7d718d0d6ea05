export interface SetupCheck {
  name: string;
  /** A `warning` is about something that Kerf can work without. */
  status: 'ok' | 'warning' | 'failed';
  found: string;
  remedy?: string;
}
