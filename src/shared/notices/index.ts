export * from './manifest';
export * from './manifest/menu';
export * from './sending/contract';
export * from './wechat';
