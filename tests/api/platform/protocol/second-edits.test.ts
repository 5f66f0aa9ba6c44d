import { expect, test } from 'vitest';
import { QuestionType } from '@shared/curriculum';
import { contract } from '@shared/boot';
import { startWorld } from '../../../support/servers/world';

const { admin, course, campus1, addStudent } = await startWorld();
const { categories, chapters, courses, dictionaries, examLibraries, lessons } = contract;

const courseId = course.id;
const chapter = await admin.call(chapters.add, { courseId, name: '入门', sortNo: 1 });
const lesson = await admin.call(lessons.add, { courseId, title: '线条', sortNo: 1, petal: 1 });
const library = await admin.call(examLibraries.add, { name: '期末' });
const dictionary = await admin.call(dictionaries.add, { dictName: '来源', dictCode: 'source' });
const student = await addStudent();

/** For each kind: the text that is edited, the other required fields, and those that can be cleared. */
const kinds = {
  users: [
    'realname',
    { username: 'walker', password: 'walker-2026' },
    {
      workNo: 'A1',
      sex: 1,
      email: 'a@example.com',
      phone: '13900001111',
      expirationTime: '2027-01-01',
    },
  ],
  roles: ['roleName', { roleCode: 'walker' }, { description: '说明' }],
  menus: ['name', {}, { description: '说明', icon: 'link', redirect: '/edu/student/studentList' }],
  departments: ['departName', {}, { mobile: '13900002222', address: '东街 1 号' }],
  dictionaries: ['dictName', { dictCode: 'walker' }, { description: '说明' }],
  dictionaryItems: ['itemText', { dictId: dictionary.id }, {}],
  dataRules: [
    'ruleName',
    {
      permissionId: 'menu:students',
      ruleColumn: 'department',
      ruleConditions: '=',
      ruleValue: '王',
    },
    {},
  ],
  announcements: [
    'titile',
    { msgContent: '<p>正文</p>', msgType: 'ALL' },
    { endTime: '2027-01-01' },
  ],
  categories: ['name', { includeOnLineType: 0 }, {}],
  chapters: ['name', { courseId, sortNo: 2 }, {}],
  lessons: ['title', { courseId, sortNo: 2, petal: 1 }, { chapterId: chapter.id }],
  timetables: ['name', { courseId, schoolId: campus1 }, {}],
  homeworkLibraries: ['name', {}, { remark: '备注' }],
  questions: [
    'title',
    { libraryId: library.id, type: QuestionType.text },
    { content: '<p>题干</p>', answerAnalysis: '<p>解析</p>' },
  ],
  courseCodes: ['code', { courseId }, {}],
  discounts: [
    'name',
    { percentOff: 10 },
    { giftLessons: 1, amountOff: 5, minLessons: 4, startDate: '2026-09-01', endDate: '2026-12-01' },
  ],
  comments: ['remark', { studentId: student.id }, {}],
} as const;

test.each(Object.entries(kinds))(
  '%s: a second edit keeps the first, a stale one is refused, and what was set can be cleared',
  async (kind, [text, required, optional]) => {
    const { add, edit, get } = contract[kind as 'roles'];
    const added = await admin.call(add, { [text]: 'First', ...required, ...optional } as never);
    const { id } = added;

    const edited = await admin.call(edit, { id, version: added.version, [text]: 'Second' });
    expect(await admin.call(get, { id })).toMatchObject({ [text]: 'Second', ...optional });
    const { version } = await admin.call(edit, { id, version: edited.version, [text]: 'Second' });
    expect(version).toBe(edited.version);

    const stale = await admin.refusal(edit, { id, version: added.version, [text]: 'Third' });
    expect(stale.message).toContain('您的改动尚未保存');
    expect((await admin.refusal(edit, { id, version, [text]: null })).field).toBe(text);

    const cleared = Object.fromEntries(Object.keys(optional).map((name) => [name, null]));
    await admin.call(edit, { id, version, ...cleared });
    expect(await admin.call(get, { id })).toMatchObject({ [text]: 'Second', ...cleared });
  },
);

test("an exam's lessons can be taken away again, which a stale form may not undo", async () => {
  const { add, edit } = contract.courseExams;
  const { id, version } = await admin.call(add, {
    studentCourseId: courseId,
    onlineExamLibraryId: library.id,
    minute: 30,
    lessonIds: lesson.id,
  });
  expect(await admin.call(edit, { id, version, lessonIds: null })).toMatchObject({ lessonIds: '' });
  const stale = await admin.refusal(edit, { id, version, lessonIds: lesson.id });
  expect(stale.message).toContain('您的改动尚未保存');
});

test('a category lists the courses whose way of teaching would change with it', async () => {
  const { id } = await admin.call(categories.add, { name: '美术', includeOnLineType: 0 });
  await admin.call(courses.edit, { id: courseId, studentCourseCategoryId: id });
  expect(await admin.consequences(categories.edit, { id, name: '美术类' })).toEqual([]);
  expect(await admin.consequences(categories.edit, { id, includeOnLineType: 1 })).toMatchObject([
    { affected: [{ text: '创意美术', link: { to: 'course', id: courseId } }] },
  ]);
  expect(await admin.call(courses.get, { id: courseId })).toMatchObject({ includeOnLineType: 0 });
});

test('every record’s form can be saved untouched, which sends no field', () => {
  const refusing = Object.entries(contract).filter(
    ([, calls]) =>
      'add' in calls &&
      'get' in calls &&
      'edit' in calls &&
      !calls.edit.input.safeParse({ id: '1', version: 1 }).success,
  );
  // A video's form has one field, and always sends it.
  expect(refusing.map(([name]) => name).filter((name) => name !== 'videos')).toEqual([]);
});
