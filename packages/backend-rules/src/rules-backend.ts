import { type CodingBackend, runTask } from '@kerf/backend-contract';
import { openProject } from '@kerf/insight/project';
import { classifyRequest } from './classify/classify-request.ts';
import { carryOut } from './work/carry-out.ts';
import { type RulesBackendOptions, settingsOf } from './work/job.ts';
import { uncovered } from './work/uncovered.ts';

/** A backend that needs no model. It does what its rules cover, and is `stuck` on anything else. */
export function rulesBackend(options: RulesBackendOptions = {}): CodingBackend {
  const settings = settingsOf(options);
  return {
    code: (request) =>
      runTask(request, async (task) => {
        const sorted = classifyRequest(request.task);
        const job = { task, settings, project: openProject(task.workspace, settings.project) };
        return 'intents' in sorted
          ? carryOut({ ...job, question: sorted.question }, sorted.intents)
          : uncovered({ ...job, question: true }, request.task, sorted.uncovered);
      }),
  };
}
