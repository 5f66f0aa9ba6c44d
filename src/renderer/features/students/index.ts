export * from './attachments/StudentFiles';
export * from './manifest';
export * from './records/FamilyPhone';
export * from './records/SignUpButton';
export * from './records/SimilarStudents';
export * from './records/StudentEditor';
export * from './records/parts';
export * from './records/student-link-column';
