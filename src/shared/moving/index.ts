export * from './contract';
export * from './further-sheets';
export * from './kinds';
export * from './manifest';
export * from './manifest/menu';
export * from './out';
export * from './proof';
