import { homedir } from 'node:os';
import { join } from 'node:path';
import { BrowserWindow, dialog, nativeTheme, shell, type WebFrameMain } from 'electron';
import { CHANNELS, type Facts } from './channels.ts';
import { destinationOf } from './destination.ts';
import type { Sidecar } from './handshake.ts';

/** The same as in the page's own title bar. */
const TITLE_BAR_HEIGHT = 44;

export async function openWindow(sidecar: Sidecar): Promise<void> {
  const window = new BrowserWindow({
    width: 1320,
    height: 860,
    minWidth: 420,
    minHeight: 420,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#191817' : '#fdfcfb',
    titleBarStyle: 'hidden',
    titleBarOverlay: { height: TITLE_BAR_HEIGHT, color: '#00000000', symbolColor: '#857f77' },
    trafficLightPosition: { x: 16, y: 15 },
    webPreferences: {
      preload: join(import.meta.dirname, 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
    },
  });
  confine(window, sidecar.url);
  answerBridge(window, sidecar);
  await window.loadURL(sidecar.url);
}

function confine({ webContents }: BrowserWindow, serverUrl: string): void {
  function openOutside(url: string): void {
    if (destinationOf(url, serverUrl) === 'browser') void shell.openExternal(url);
  }
  webContents.setWindowOpenHandler(({ url }) => {
    openOutside(url);
    return { action: 'deny' };
  });
  webContents.on('will-navigate', (event) => {
    if (destinationOf(event.url, serverUrl) !== 'window') event.preventDefault();
    openOutside(event.url);
  });
  webContents.session.setPermissionRequestHandler((_, permission, grant) =>
    grant(permission === 'clipboard-sanitized-write'),
  );
}

function answerBridge(window: BrowserWindow, { url, token }: Sidecar): void {
  const facts: Facts = {
    serverUrl: url,
    serverToken: token,
    platform: process.platform,
    homeDirectory: homedir(),
  };
  const isOurs = (frame: WebFrameMain | null): boolean => frame?.origin === url;
  window.webContents.ipc.on(CHANNELS.facts, (event) => {
    event.returnValue = isOurs(event.senderFrame) ? facts : null;
  });
  window.webContents.ipc.handle(CHANNELS.selectDirectory, async ({ senderFrame }) => {
    if (!isOurs(senderFrame)) return undefined;
    const chosen = await dialog.showOpenDialog(window, { properties: ['openDirectory', 'createDirectory'] });
    return chosen.filePaths[0];
  });
}
