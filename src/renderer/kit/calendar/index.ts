export * from './Calendar';
export * from './LessonPlanner';
export * from './days';
export * from './use-plan';
