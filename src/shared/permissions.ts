/** The features that are plain lists of records, by the noun their permission codes start with. */
export type RecordNoun =
  | 'student'
  | 'course'
  | 'classroom'
  | 'clazz'
  | 'user'
  | 'role'
  | 'depart'
  | 'dict'
  | 'menu'
  | 'announcement';

/** The lists that go in and out as spreadsheets. */
export type SheetNoun = 'student' | 'clazz' | 'user' | 'charge';

export type Permission =
  | `${RecordNoun}:${'list' | 'add' | 'edit' | 'delete'}`
  | `${SheetNoun}:${'import' | 'export'}`
  | 'student:file'
  | 'course:import'
  | 'course:export'
  | 'timetable:list'
  | 'timetable:edit'
  | 'week:list'
  | 'student:kebiao'
  | 'clazz:schedule'
  | 'clazz:backfill'
  | 'clazz:classTeacher'
  | 'holiday:list'
  | 'holiday:edit'
  | 'rollCall:take'
  | 'rollCall:any'
  | 'leave:list'
  | 'clazz:studentLeave'
  | 'clazz:kaoqin'
  | 'student:kaoqin'
  | 'student:pingjia'
  | 'clazz:quit'
  | 'clazz:change'
  | 'student:bind'
  | 'notice:list'
  | 'clazz:sendBeginClassMsg'
  | 'clazz:sendClassBeginMsg'
  | 'clazz:sendChangeClassMsg'
  | 'clazz:sendLessonBegin'
  | 'student:charge'
  | 'student:phone'
  | 'student:reveal'
  | 'clazz:student'
  | 'clazz:signUp'
  | 'charge:list'
  | 'charge:add'
  | 'user:password'
  | 'role:grant'
  | 'service:edit'
  | 'announcement:release'
  | 'log:list';
