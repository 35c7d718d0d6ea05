export { hasBubblewrap } from './bubblewrap.ts';
export { TEST_IMAGES, useEngine } from './engines.ts';
export { type ModelServer, startModelServer } from './model/model-server.ts';
export {
  type Answer,
  type Api,
  callTool,
  type ModelRequest,
  type Reply,
  type Script,
} from './model/script.ts';
export { makePdf, makeSwellingPdf } from './pdf.ts';
export { cleanEnvironment, KERF_PATH, runKerf } from './run-kerf.ts';
export { type ServingKerf, serveKerf } from './serve-kerf.ts';
export { runGit, temporaryFolder, temporaryProject, writeFiles } from './temporary-project.ts';
