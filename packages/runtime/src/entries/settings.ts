export { namedModel, providerOptions } from '../models/choose-model.ts';
export {
  entryProblem,
  type ModelAnswers,
  type ModelSetUp,
  type ModelSource,
  startModelSetUp,
} from '../models/set-up.ts';
export { realFolder, wideFolderConcern } from '../settings/folders.ts';
export { settingsJsonSchema } from '../settings/json-schema.ts';
export { answerTrust, inspectSettings, loadSettings, type Settings, trustFolder } from '../settings/load.ts';
export { parseJSON, saveVariables } from '../settings/settings-file.ts';
export { folderRecord } from '../settings/trust.ts';
export { DEFAULTS, VARIABLE_NAMES, VARIABLES, type VariableName } from '../settings/variables.ts';
