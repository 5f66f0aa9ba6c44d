export * from './manifest';
export * from './news/urgent-change';
export * from './sending/outbox';
export * from './wechat/callback';
export { noteInvitations } from './news/invitation';
