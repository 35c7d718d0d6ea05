import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS, type Facts } from './channels.ts';

// It is fetched over IPC, because a process argument would show the token to other users.
const facts: Facts | null = ipcRenderer.sendSync(CHANNELS.facts);

if (facts) {
  const { serverUrl, serverToken, platform, homeDirectory } = facts;
  const selectDirectory = (): Promise<string | undefined> => ipcRenderer.invoke(CHANNELS.selectDirectory);
  contextBridge.exposeInMainWorld('kerf', {
    serverUrl,
    serverToken,
    platform,
    homeDirectory,
    selectDirectory,
  });
}
