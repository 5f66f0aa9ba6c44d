export * from './manifest';
export * from './sending/outbox';
export * from './wechat/callback';
