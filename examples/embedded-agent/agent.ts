import { createKerf } from '@kerf/runtime';

const [directory = '.', task = 'Fix the failing test'] = process.argv.slice(2);

await using kerf = await createKerf();
const session = await kerf.sessions.create({ directory });
await session.prompt(task);
const turn = await session.idle();
console.log(`${turn?.status}: ${turn?.summary}`);
console.log((await session.diff())?.diff ?? 'Nothing changed.');

const undone = await session.undo();
console.log(`Files restored: ${undone?.files.length ?? 0}`);
