import { editFiles, type FileEdit } from '@kerf/sandbox/files';
import { defineTool, type WorkspaceSource, type WorkspaceTool } from '@kerf/sandbox/tools';
import { z } from 'zod';

interface Input {
  path: string;
  line: string;
}

export function appendLineTool(source: WorkspaceSource): WorkspaceTool<Input, string> {
  return defineTool(source, {
    name: 'append_line',
    description: 'Add a line to the end of a text file.',
    input: z.object({ path: z.string(), line: z.string() }),
    edits: ({ path }) => path,
    dryRun: (input, call) => editFiles(call.workspace, [editOf(input)], { ...call, dryRun: true }),
    async run(input, call) {
      await editFiles(call.workspace, [editOf(input)], call);
      return `Added a line to ${input.path}.`;
    },
  });
}

function editOf({ path, line }: Input): FileEdit {
  return {
    path,
    // The editor calls this once the file is locked, so the text holds every earlier edit.
    splices(text) {
      const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
      const before = text === '' || text.endsWith('\n') ? '' : lineBreak;
      return [{ start: text.length, end: text.length, text: before + line + lineBreak }];
    },
  };
}
