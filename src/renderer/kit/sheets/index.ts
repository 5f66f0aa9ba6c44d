export * from './PasteText';
export * from './preview/MatchingFields';
export * from './preview/PreviewTable';
export * from './SheetButtons';
