export * from './course-codes/CourseCodes';
export * from './manifest';
export * from './marking/Papers';
export * from './questions/Preview';
export * from './questions/Questions';
export * from './student-links/LinkCode';
export * from './student-links/StudyLink';
