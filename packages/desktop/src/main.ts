import { homedir } from 'node:os';
import { join } from 'node:path';
import { app, BrowserWindow, dialog, utilityProcess } from 'electron';
import fixPath from 'fix-path';
import { shakeHands } from './handshake.ts';
import { openWindow } from './window.ts';

async function start(): Promise<void> {
  // Started from the Dock, an app has none of the PATH that the project's commands need.
  fixPath();
  const options = { cwd: homedir(), env: process.env, stdio: 'pipe', serviceName: 'Kerf server' };
  const sidecar = await shakeHands(utilityProcess.fork(join(import.meta.dirname, 'sidecar.js'), [], options));

  let quitting = false;
  app.once('will-quit', (event) => {
    event.preventDefault();
    quitting = true;
    void sidecar.stop().then(() => app.exit());
  });
  void sidecar.ended.then((log) => quitting || fail(`The server has stopped. ${log}`));

  function show(): void {
    const [window] = BrowserWindow.getAllWindows();
    if (window) window.show();
    else openWindow(sidecar).catch(fail);
  }
  app.on('activate', show).on('second-instance', show);
  // On macOS an app outlives its windows, and so its turns go on.
  app.on('window-all-closed', () => process.platform === 'darwin' || app.quit());
  show();
}

function fail(cause: unknown): void {
  dialog.showErrorBox('Kerf', cause instanceof Error ? cause.message : String(cause));
  app.quit();
}

// Not awaited: Electron becomes ready only once this module has finished loading.
if (app.requestSingleInstanceLock()) app.whenReady().then(start).catch(fail);
else app.quit();
