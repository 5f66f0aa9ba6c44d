export * from './chapters/Chapters';
export * from './courses/CourseEditor';
export * from './courses/CourseSelect';
export * from './lessons/Lessons';
export * from './libraries/parts';
export * from './manifest';
export * from './set-work/CourseExams';
export * from './videos/LessonVideo';
