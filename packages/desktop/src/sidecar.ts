import { main } from '@kerf/cli';

await main(['serve', '--json']);
// A utility process does not end by itself when it runs out of work.
process.stderr.write('', () => process.exit());
