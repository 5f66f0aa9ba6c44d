export * from './address';
export * from './calls';
export * from './parts';
export * from './use-calls';
