export * from './manifest';
export * from './sending/NoticeButton';
export * from './wechat/Binding';
