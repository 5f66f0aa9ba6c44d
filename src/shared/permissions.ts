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
