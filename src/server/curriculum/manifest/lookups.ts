import type { LookupSource } from '@server/platform';

export const courseSources: Record<string, LookupSource> = {
  hf_edu_student_chapter: {
    view: ({ db }) => db.selectFrom('chapter').selectAll(),
    texts: { name: 'name' },
    values: { id: 'id' },
    filters: { course_id: 'courseId' },
    order: 'sortNo',
    guarded: { id: 'course:list' },
  },
  edu_course: {
    view: ({ db }) => db.selectFrom('course').selectAll(),
    texts: { title: 'title' },
    values: { id: 'id' },
    filters: {},
    order: 'pinyin',
    guarded: { id: ['course:list', 'clazz:list', 'menu:list', 'role:grant'] },
  },
};
