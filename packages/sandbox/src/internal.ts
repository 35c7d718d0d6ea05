export * from './changes/index.ts';
export * from './files/index.ts';
export * from './manager/index.ts';
export * from './processes/index.ts';
export * from './remote/index.ts';
export * from './repository/index.ts';
export * from './secrets/index.ts';
export * from './tools/index.ts';
