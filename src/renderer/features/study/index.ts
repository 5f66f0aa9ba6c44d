export * from './course-codes/CourseCodes';
export * from './marking/Papers';
export * from './questions/Preview';
export * from './questions/Questions';
export * from './student-links/StudyLink';
