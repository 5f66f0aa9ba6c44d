export * from './attachments';
export * from './families';
export * from './manifest';
export * from './manifest/menu';
export * from './privacy';
export * from './records/consent';
export * from './records/contract';
export * from './records/sheet';
