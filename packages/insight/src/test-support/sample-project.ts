import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryProject } from '@kerf/testing';
import { expect, onTestFinished } from 'vitest';
import { openProject } from '../project/open-project.ts';

/** A real folder with these files, and the project in it. */
export async function sampleProject(files, { git = false, ...options } = {}) {
  const root = await temporaryProject(files, { git });
  const workspace = await openLocalWorkspace(root);
  onTestFinished(() => workspace.dispose());
  const texts = (encoding = 'utf8') =>
    Object.fromEntries(
      readdirSync(root, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && !entry.parentPath.includes('/.git'))
        .map((entry) => join(entry.parentPath, entry.name))
        .map((path) => [relative(root, path), readFileSync(path, encoding)]),
    );
  return { root, workspace, texts, project: openProject(workspace, options) };
}

const MARK = /«(.+?)(?:→(.+?))?»/g;

function mapTexts(files, change) {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));
}

/** `«old»` marks a place that must take the new name, and `«old→text»` one that must become that text. */
export async function expectRename(query, files) {
  const { project, texts } = await sampleProject(mapTexts(files, (text) => text.replace(MARK, '$1')));
  await project.rename(query);
  expect(texts()).toEqual(mapTexts(files, (text) => text.replace(MARK, (_, __, own) => own ?? query.to)));
}

export async function expectRefusal(query, files, message) {
  const { project, texts } = await sampleProject(files);
  await expect(project.rename(query)).rejects.toMatchObject({
    code: 'validation',
    message: expect.stringMatching(message),
  });
  expect(texts()).toEqual(files);
}
