export * from './feedback/FeedbackList';
export * from './links/FamilyLinks';
export * from './manifest';
export * from './pictures/PictureButtons';
