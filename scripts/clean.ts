import { globSync, rmSync } from 'node:fs';

for (const path of globSync(['.turbo', '{packages,examples}/*/{dist,.turbo}'])) {
  rmSync(path, { recursive: true, force: true });
}
