export * from './leads/funnel';
export * from './leads/view';
export * from './manifest';
export * from './manifest/tables';
export * from './roll-calls/roll';
