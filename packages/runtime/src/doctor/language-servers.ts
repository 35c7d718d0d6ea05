import { serverStatuses } from '@kerf/language-servers';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { messageOf } from '@kerf/schema/text';
import { HOW_TO_TRUST } from '../assembly/language-servers.ts';
import { wideFolderConcern } from '../settings/folders.ts';
import type { Settings } from '../settings/load.ts';
import { whyNotConfined } from '../workspaces/open-workspace.ts';
import type { SetupCheck } from './setup-check.ts';

/** One line for each language that the project has files of. */
export async function checkLanguageServers(settings: Settings): Promise<SetupCheck[]> {
  const { directory, values, trust, languageServers: servers } = settings;
  if (values.KERF_LANGUAGE_SERVERS === false || wideFolderConcern(directory)) return [];
  const isConfined = values.KERF_SANDBOX !== 'local' && !(await whyNotConfined(directory));
  try {
    await using workspace = await openLocalWorkspace(directory);
    return (await serverStatuses(workspace, { servers })).map(
      ({ language: name, server, remedy }): SetupCheck => {
        if (!server)
          return { name, status: 'warning', found: 'no language server, so edits get no type check', remedy };
        if (isConfined || trust.trusted) return { name, status: 'ok', found: `${server} checks each edit` };
        const found = `${server} is not started, as it would run this folder's code unconfined`;
        return { name, status: 'warning', found, remedy: HOW_TO_TRUST };
      },
    );
  } catch (error) {
    return [{ name: 'languages', status: 'warning', found: messageOf(error) }];
  }
}
