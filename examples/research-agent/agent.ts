import { webTools } from '@kerf/tool-web';
import { generateText, isStepCount } from 'ai';
import { model } from './model.ts';

const [url = '', since] = process.argv.slice(2);
if (!URL.canParse(url) || !process.env.OPENAI_MODEL) {
  console.error('Set OPENAI_MODEL, and give the URL of release notes and, if you like, the version you use.');
  process.exit(2);
}

// The site that you name may be on your own network. Every other address is checked.
const { origin } = new URL(url);
const { text } = await generateText({
  model,
  tools: webTools({ allowUrl: (next) => next.origin === origin || undefined }),
  instructions: 'Read the release notes, and any migration guide they link to. Report only what they say.',
  prompt: `List the breaking changes ${since ? `since version ${since}` : 'of the last major version'}: ${url}`,
  stopWhen: isStepCount(12),
});
console.log(text);
