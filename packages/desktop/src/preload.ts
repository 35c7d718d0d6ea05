import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS, type Facts } from './channels.ts';

// Asked for, since an argument of the process would show the token to other users.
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
