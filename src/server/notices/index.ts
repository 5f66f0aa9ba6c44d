export * from './manifest/tables';
export * from './sending/handlers';
export * from './sending/outbox';
export * from './wechat/callback';
export * from './wechat/handlers';
