import { codingTools } from '@kerf/coding-tools';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { generateText, isStepCount } from 'ai';
import { model } from './model.ts';

const [folder, prompt] = process.argv.slice(2);
if (!folder || !prompt || !process.env.OPENAI_MODEL) {
  console.error('Set OPENAI_MODEL, and give a folder and a task.');
  process.exit(2);
}

await using workspace = await openLocalWorkspace(folder);
const { text } = await generateText({
  model,
  tools: codingTools(workspace),
  instructions: 'You are a coding agent. Make the change, check it, and say what you did.',
  prompt,
  stopWhen: isStepCount(30),
});
console.log(text);
