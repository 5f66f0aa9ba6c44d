export * from './ChangeNotice';
export * from './DetailPage';
export * from './EntryLayout';
export * from './ErrorBoundary';
export * from './lazy';
export * from './own-tab';
export * from './use-tab-actions';
