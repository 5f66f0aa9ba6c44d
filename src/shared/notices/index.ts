export * from './sending/contract';
export * from './wechat';
