/** What the desktop's preload script gives the page. */
export interface DesktopBridge {
  serverUrl: string;
  serverToken: string;
  platform: string;
  homeDirectory: string;
  selectDirectory(): Promise<string | undefined>;
}

/** Absent in a browser. */
export const bridge: DesktopBridge | undefined = (globalThis as { kerf?: DesktopBridge }).kerf;
