export * from './ImportOutcome';
export * from './PasteText';
export * from './preview/KeepColumn';
export * from './preview/MatchingFields';
export * from './preview/PreviewTable';
export * from './SheetButtons';
export * from './preview/PreviewTable';
export * from './use-import';
