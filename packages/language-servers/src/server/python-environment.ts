import { PROJECT_ENVIRONMENT } from '@kerf/sandbox/processes';
import { existingFolder, type ServerPlan } from './connect.ts';

/** Prints `absent` if no installed module holds the word. An environment without pytest may not be the project's. */
const SEARCH = `
import importlib.util, os, re, sys
word, root = sys.argv[1].encode(), os.path.join(sys.argv[2], '')
whole = re.compile(rb'(?<!\\w)' + re.escape(word) + rb'(?!\\w)')
def modules():
    yield sys.executable
    for top in sys.path:
        if os.path.join(os.path.abspath(top), '').startswith(root) and not top.endswith('-packages'): continue
        for folder, folders, names in os.walk(top):
            folders[:] = [each for each in folders if not each.endswith('-packages')]
            yield from (os.path.join(folder, each) for each in names if each.endswith(('.py', '.pyi', '.so')))
def holds(path):
    with open(path, 'rb') as file: data = file.read()
    return word in data and whole.search(data)
if importlib.util.find_spec('pytest') and not any(map(holds, modules())): print('absent')
`;

/** Whether Python's own library or an installed package holds a word. True if that can't be told. */
export async function isInPythonEnvironment(
  { workspace, folder, settings }: ServerPlan,
  word: string,
): Promise<boolean> {
  // Outside the project, none of its files is taken for a module of the library.
  const script = `${PROJECT_ENVIRONMENT}\n_kerf_root=$1; _kerf_use_project; cd / && exec python3 -B -c "$2" "$3" "$1"`;
  const { stdout } = await workspace.exec(['/bin/sh', '-c', script, 'sh', workspace.root, SEARCH, word], {
    cwd: await existingFolder(workspace, folder),
    timeoutMs: settings.timeoutMs,
  });
  return stdout.trim() !== 'absent';
}
