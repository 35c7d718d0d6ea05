/** The only IPC channels that the preload script may use. */
export const CHANNELS = { facts: 'kerf:facts', selectDirectory: 'kerf:select-directory' } as const;

export interface Facts {
  serverUrl: string;
  serverToken: string;
  platform: string;
  homeDirectory: string;
}
