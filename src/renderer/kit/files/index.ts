export * from './FileDrop';
export * from './FileUpload';
export * from './displays';
export * from './use-uploads';
