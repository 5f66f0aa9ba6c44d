import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DAY_MS, type InputOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { familyFeedback, feedbackLimits, lessonFeedback } from '@shared/family';
import { sweepFiles } from '@server/platform';
import { sampleJpeg, samplePng } from '../../support/files/sample-files';
import { startSchool } from '../../support/scenes/attendance';
import { parentOf } from '../../support/scenes/family-page';
import { filesIn } from '../../support/servers/contents';
import { tablesHolding } from '../../support/servers/search-tables';

const school = await startSchool();
const { db, admin, desk1, teacher, academic } = school;
const { save, sheet, upload, withdraw, list, picture } = lessonFeedback;
const { students, studentCare, files } = contract;

type Part = InputOf<typeof save>['parts'][number];
type Parent = Awaited<ReturnType<typeof parentOf>>;

const photo = async (by = teacher) => (await by.call(upload, { file: sampleJpeg() })).id;
const setConsent = (id: string, consentGuardian: string | null) =>
  desk1.call(students.edit, { id, consentGuardian });
const shownTo = async (parent: Parent) =>
  (await parent.call(familyFeedback.feedback, parent)).lessons.flatMap(({ parts }) => parts);
const opens = async ({ linkId }: Parent, pictureId: string, asker: Parent) =>
  (await asker.send(familyFeedback.feedbackPicture, { linkId, pictureId })).body?.success;
const sees = (parent: Parent, pictureId: string) => opens(parent, pictureId, parent);

async function isOnDisk(pictureId: string) {
  const { storedAs } = await fileOf(pictureId);
  return async () =>
    Object.keys(await filesIn(join(school.dataDir, 'files'))).some((at) => at.endsWith(storedAs));
}
const fileOf = (id: string) =>
  db.selectFrom('file').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

/** Two children with consent, whose first roll has been called. */
async function taughtClass() {
  const art = await school.openClass();
  const [ann, bob] = [await art.join(null), await art.join(null)];
  for (const child of [ann, bob]) await setConsent(child, '监护人');
  await art.call(1);
  const id = art.lesson(1);
  const send = (...parts: Part[]) => teacher.call(save, { id, parts });
  const why = async (...parts: Part[]) => (await teacher.refusal(save, { id, parts })).message;
  const [annsParent, bobsParent] = [
    await parentOf(school, { id: ann }),
    await parentOf(school, { id: bob }),
  ];
  return { art, id, ann, bob, annsParent, bobsParent, send, why };
}

describe('who sees what', () => {
  test('a family gets the class’s part and its own child’s, and no note of the staff’s', async () => {
    const { art, ann, annsParent, bobsParent, send } = await taughtClass();
    const latecomer = await parentOf(school, { id: await art.join(null) });
    await teacher.call(contract.comments.add, { studentId: ann, remark: '内部备注' });
    const [group, own, unsent] = [await photo(), await photo(), await photo()];
    await send(
      { version: 0, text: '画了向日葵', pictureIds: [group] },
      { version: 0, studentId: ann, text: '很专心', pictureIds: [own] },
    );

    const forClass = { isOwn: false, text: '画了向日葵', pictureIds: [group] };
    expect(await shownTo(annsParent)).toMatchObject([
      forClass,
      { isOwn: true, text: '很专心', pictureIds: [own] },
    ]);
    expect(await shownTo(bobsParent)).toMatchObject([forClass]);
    expect(await shownTo(latecomer)).toEqual([]);
    const reach = (parent: Parent) =>
      Promise.all([group, own, unsent].map((id) => sees(parent, id)));
    expect(await reach(annsParent)).toEqual([true, true, false]);
    expect(await reach(bobsParent)).toEqual([true, false, false]);
    expect(await reach(latecomer)).toEqual([false, false, false]);
    expect(await opens(annsParent, group, bobsParent)).toBe(false);
    const { message } = await bobsParent.refusal(familyFeedback.feedback, { studentId: ann });
    expect(message).toContain('学员不存在');
  });

  test('staff read it by the class or the child, and pictures only with the right', async () => {
    const { art, ann, bob, send } = await taughtClass();
    const id = await photo();
    await send({ version: 0, studentId: ann, text: '很专心', pictureIds: [id] });
    const totalOf = async (input: object) => (await desk1.call(list, input)).total;
    expect(await totalOf({ classId: art.id })).toBe(1);
    expect([await totalOf({ studentId: ann }), await totalOf({ studentId: bob })]).toEqual([1, 0]);

    expect((await desk1.send(picture, { id })).body?.success).toBe(true);
    expect((await school.desk2.refusal(picture, { id })).message).toBe('无此照片');
    expect((await (await school.as('finance1')).send(picture, { id })).body?.code).toBe(510);
    for (const user of [teacher, admin])
      expect((await user.refusal(files.view, await fileOf(id))).message).toBe('无此文件');
    expect(await admin.call(contract.attachments.ofStudent, { studentId: ann })).toEqual([]);
  });

  test('only the lesson’s teacher or the office writes, and only while the roll stands', async () => {
    const { art, id, annsParent, send, why } = await taughtClass();
    const parts = [{ version: 0, text: '好' }];
    const stranger = await school.as('teacher2');
    expect((await stranger.refusal(save, { id, parts })).message).toContain('不是您的课');
    expect((await teacher.refusal(save, { id: art.lesson(2), parts })).message).toContain('点名');
    const { id: outsider } = await school.addStudent();
    expect(await why({ version: 0, studentId: outsider, text: '好' })).toContain('不在这节课');

    await send(...parts);
    await academic.call(contract.rollCalls.withdraw, { id });
    expect(await shownTo(annsParent)).toEqual([]);
    await art.call(1);
    expect(await shownTo(annsParent)).toHaveLength(1);
  });
});

test('an edit of an older version is refused whole, and other parts do not collide', async () => {
  const { id, ann, bob, send, why } = await taughtClass();
  await academic.call(save, { id, parts: [{ version: 0, studentId: ann, text: '教务写的' }] });
  const mine = { version: 0, studentId: bob, text: '老师写的' };
  expect(await why(mine, { ...mine, studentId: ann })).toMatch(/已由.+修改/);
  const texts = async () =>
    (await teacher.call(sheet, { id })).children.flatMap(({ text }) => text ?? []).toSorted();
  expect(await texts()).toEqual(['教务写的']);
  await send(mine);
  expect(await texts()).toEqual(['教务写的', '老师写的']);

  await academic.call(withdraw, { id });
  expect(await why({ ...mine, version: 1, text: '接着改' })).toMatch(/已由.+修改/);
  expect(await texts()).toEqual([]);
});

describe('pictures', () => {
  test('the server checks their type, size, number and uploader', async () => {
    const { ann, why } = await taughtClass();
    const faultOf = async (file: File) => (await teacher.refusal(upload, { file })).message;
    expect(await faultOf(new File([samplePng()], 'a.jpg'))).toContain('JPEG');
    expect(await faultOf(sampleJpeg(feedbackLimits.pictureBytes + 1))).toContain('不能超过 2M');
    const four = [await photo(), await photo(), await photo(), await photo()];
    expect(await why({ version: 0, studentId: ann, pictureIds: four })).toContain('最多 3 张');
    expect(await why({ version: 0, pictureIds: [await photo(academic)] })).toContain('已失效');
    const twice = { version: 0, pictureIds: four.slice(0, 1) };
    expect(await why(twice, { ...twice, studentId: ann })).toContain('已失效');
  });

  test('one that was sent outlasts the sweep, and goes from the disk when withdrawn', async () => {
    const { id, annsParent, send } = await taughtClass();
    const [sent, unsent] = [await photo(), await photo()];
    const [hasSent, hasUnsent] = [await isOnDisk(sent), await isOnDisk(unsent)];
    await send({ version: 0, pictureIds: [sent] });
    await sweepFiles(school.database, school.dataDir, school.clock.now + 2 * DAY_MS);
    expect([await hasSent(), await hasUnsent()]).toEqual([true, false]);
    await teacher.call(withdraw, { id });
    await expect.poll(hasSent).toBe(false);
    expect(await shownTo(annsParent)).toEqual([]);
  });

  test('a child without consent gets none, and is kept out of the class’s', async () => {
    const { id, ann, bob, annsParent, send, why } = await taughtClass();
    const [before, after] = [await photo(), await photo()];
    await send({ version: 0, pictureIds: [before] });
    const { name } = await setConsent(bob, null);
    expect(await why({ version: 0, studentId: bob, pictureIds: [after] })).toContain('同意');
    const both = { version: 1, pictureIds: [before, after] };
    expect(await teacher.consequences(save, { id, parts: [both] })).toMatchObject([
      { affected: [{ text: name }] },
    ]);
    await send(both);

    expect(await shownTo(annsParent)).toMatchObject([{ pictureIds: [after] }]);
    expect([await sees(annsParent, before), await sees(annsParent, after)]).toEqual([false, true]);
    await setConsent(bob, '监护人');
    expect(await sees(annsParent, before)).toBe(true);
    await setConsent(ann, null);
    expect(await shownTo(annsParent)).toEqual([]);
  });
});

test('anonymising takes the child’s words, and every picture that may show them', async () => {
  const { art, ann, bob, bobsParent, send } = await taughtClass();
  const { no } = await desk1.call(students.edit, { id: ann, name: '慕容小葵' });
  const [group, own, bobs, without] = [await photo(), await photo(), await photo(), await photo()];
  await send(
    { version: 0, text: '慕容小葵当了小老师', pictureIds: [group] },
    { version: 0, studentId: ann, text: '有点怕生', pictureIds: [own] },
    { version: 0, studentId: bob, pictureIds: [bobs] },
  );
  await setConsent(ann, null);
  await send({ version: 1, text: '慕容小葵当了小老师', pictureIds: [group, without] });
  const onDisk = await Promise.all([group, own, bobs, without].map(isOnDisk));
  await admin.call(contract.rollCalls.withdraw, { id: art.lesson(1) });
  await admin.call(contract.classMoves.quit, { studentId: ann, classId: art.id, reason: '搬家' });

  expect(await admin.call(studentCare.previewAnonymise, { id: ann })).toMatchObject({
    classPictureCount: 1,
  });
  await admin.call(studentCare.anonymise, { id: ann, no });
  await expect
    .poll(() => Promise.all(onDisk.map((isThere) => isThere())))
    .toEqual([false, false, true, true]);
  expect(await tablesHolding(db, '慕容小葵', '有点怕生')).toEqual([]);
  await art.call(1);
  expect(await shownTo(bobsParent)).toMatchObject([
    { text: '***当了小老师', pictureIds: [without] },
    { pictureIds: [bobs] },
  ]);
});

test('merging two records of a child joins what each was written', async () => {
  const { ann, bob, annsParent, send } = await taughtClass();
  const id = await photo();
  await send(
    { version: 0, studentId: ann, text: '甲' },
    { version: 0, studentId: bob, text: '乙', pictureIds: [id] },
  );
  await admin.call(studentCare.merge, { keptId: ann, duplicateId: bob });
  expect(await shownTo(annsParent)).toMatchObject([{ text: '甲\n乙', pictureIds: [id] }]);
});
