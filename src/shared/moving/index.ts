export * from './contract';
export * from './kinds';
export * from './manifest';
export * from './manifest/menu';
export * from './proof';
