export * from './manifest';
export * from './marking/view';
