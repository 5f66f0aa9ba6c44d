import { expect, test } from 'vitest';
import { DAY_MS, LINK_HEADER } from '@shared/platform';
import { PaperState } from '@shared/curriculum';
import { contract } from '@shared/boot';
import { CLIP } from '../../support/files/videos';
import { addOnlineCourse, ANALYSIS, linkFor } from '../../support/scenes/study';
import { START_MS, startWorld } from '../../support/servers/world';

const world = await startWorld();
const { url, admin, desk1, clock, campus2, addClass, addStudent } = world;
const { study, courseCodes, enrolments, homeworkPapers } = contract;
const academic = await world.as('jiaowu1');
const MINUTE_MS = 60_000;

// Logins last a week, so the rule is by days and each test starts on the class's first.
const course = await addOnlineCourse(admin, '星空观察');
const { courseId, lessonIds, homeworkIds, examId } = course;
const daily = {
  startClassTime: '2026-09-05',
  unlockLessonLimitDay: 2,
  unlockLessonLimitQuantity: 1,
};
const ruled = await addClass({ courseId, capacity: 99, ...daily });

async function newMember(classId = ruled.id) {
  clock.now = START_MS;
  const student = await addStudent();
  await admin.call(enrolments.signUp, { studentId: student.id, classId });
  return linkFor(world, student);
}
type Holder = Awaited<ReturnType<typeof newMember>>;

async function beginHomework(holder: Holder, id = homeworkIds[0]!) {
  return { paperId: (await holder.call(study.beginHomework, { id })).id };
}

async function beginExam(holder: Holder) {
  clock.now = START_MS + 2 * DAY_MS;
  return { paperId: (await holder.call(study.beginExam, { id: examId })).id };
}

const opensOn = async (holder: Holder) =>
  (await holder.call(study.course, { courseId })).lessons.map((lesson) => lesson.opensOn);

/** Every reply about a paper that its student can get, as it comes. */
async function allReplies(holder: Holder, paper: { paperId: string }) {
  const replies = [];
  for (const call of [study.home, study.course, study.paper, study.marks, study.wrongAnswers])
    replies.push(await holder.call(call, { courseId, ...paper }));
  return JSON.stringify(replies);
}

test('lessons open by the rule of the class, and the server refuses what is locked', async () => {
  const holder = await newMember();
  const { linkId } = await holder.call(study.home);
  expect(await opensOn(holder)).toEqual([null, '2026-09-07', '2026-09-09']);
  const locked = [
    [study.video, { lessonId: lessonIds[1] }],
    [study.videoFile, { linkId, lessonId: lessonIds[1] }],
    [study.beginHomework, { id: homeworkIds[1] }],
    [study.beginExam, { id: examId }],
  ] as const;

  clock.now = Date.parse('2026-09-06T23:59:59+08:00');
  for (const [call, input] of locked)
    expect((await holder.refusal(call, input)).message).toBe('还没有解锁，9月7日开放');
  clock.now += 1000;
  for (const [call, input] of locked)
    expect((await holder.send(call, input)).body?.success).toBe(true);
  expect((await holder.call(study.home)).courses).toMatchObject([{ openCount: 2, toDoCount: 3 }]);
});

test('a code opens everything to a student with no class, and outlasts quitting one', async () => {
  const [holder, without] = [await newMember(), await newMember()];
  await holder.call(study.redeem, await admin.call(courseCodes.add, { courseId, code: 'STAR-1' }));
  expect(await opensOn(holder)).toContain('2026-09-07');
  const [done, unfinished] = [await beginHomework(without), await beginExam(without)];
  await without.call(study.handIn, done);

  clock.now = START_MS;
  for (const { studentId } of [holder, without])
    await admin.call(contract.classMoves.quit, { studentId, classId: ruled.id, reason: '搬家' });
  expect(await opensOn(holder)).toEqual([null, null, null]);
  const byCode = await beginHomework(holder, homeworkIds[1]);
  expect(await academic.call(homeworkPapers.get, { id: byCode.paperId })).toMatchObject({
    clazzId: null,
  });

  expect((await without.call(study.home)).courses).toEqual([]);
  expect((await without.call(study.paper, done)).state).toBe(PaperState.waiting);
  for (const call of [study.course, study.video, study.paper, study.answer]) {
    const input = { courseId, lessonId: lessonIds[0], ...unfinished, number: 1 };
    expect((await without.refusal(call, input)).message).toContain('你还没有这门课程');
  }
});

test("a visitor's work is filed at the campus of the class", async () => {
  const { id: classId } = await addClass({ courseId, schoolId: campus2 });
  const { paperId: id } = await beginHomework(await newMember(classId));
  expect(await admin.call(homeworkPapers.get, { id })).toMatchObject({
    clazzId: classId,
    schoolId: campus2,
  });
  expect((await academic.refusal(homeworkPapers.get, { id })).message).toContain('不存在');
});

test.each([beginHomework, beginExam])(
  'after %o, nothing tells right from wrong until hand-in',
  async (begin) => {
    const holder = await newMember();
    const paper = await begin(holder);
    const seen = [];
    for (const chosenOption of [0, 1, 2]) {
      expect(await holder.call(study.answer, { ...paper, number: 1, chosenOption })).toBeNull();
      const raw = await allReplies(holder, paper);
      expect(raw).not.toMatch(new RegExp(`${ANALYSIS}|rightOption|isRight|analysis`));
      seen.push(raw.replace(`"chosenOption":${chosenOption}`, ''));
    }
    expect(new Set(seen).size).toBe(1);

    await holder.call(study.handIn, paper);
    const [choice] = (await holder.call(study.paper, paper)).questions;
    expect(choice!.outcome).toEqual({
      isRight: false,
      rightOption: 1,
      analysis: expect.stringContaining(ANALYSIS),
    });
  },
);

test("a link opens nothing of a classmate's", async () => {
  const [owner, other] = [await newMember(), await newMember()];
  const [paper, own] = [await beginHomework(owner), await beginHomework(other)];
  await owner.call(study.answer, { ...paper, number: 2, written: '只有我知道' });
  const { linkId, name } = await owner.call(study.home);
  const theirs = { ...paper, linkId, studentId: owner.studentId, number: 2, written: '捣乱' };

  for (const isIn of [false, true]) {
    if (isIn) await owner.call(study.handIn, paper);
    const before = await allReplies(owner, paper);
    for (const call of [study.paper, study.answer, study.handIn, study.picture])
      expect((await other.refusal(call, theirs)).message).toContain('答卷不存在');
    expect(await allReplies(owner, paper)).toBe(before);
    const raw = await allReplies(other, { ...theirs, ...own });
    for (const trace of [`"${name}"`, '只有我知道', owner.studentId, linkId, paper.paperId])
      expect(raw).not.toContain(trace);
  }
});

test('homework goes from a draft to petals, a mark and wrong answers, which its removal clears', async () => {
  const own = await addOnlineCourse(admin, '月相日记');
  const holder = await newMember((await addClass({ courseId: own.courseId })).id);
  const paper = await beginHomework(holder, own.homeworkIds[0]);
  await holder.call(study.answer, { ...paper, number: 1, chosenOption: 1 });
  await holder.call(study.answer, { ...paper, number: 2, written: '像一只\n小船' });
  expect(await beginHomework(holder, own.homeworkIds[0])).toEqual(paper);
  const tooLong = { ...paper, number: 2, written: '字'.repeat(2001) };
  expect((await holder.refusal(study.answer, tooLong)).message).toContain('2000');
  expect((await holder.call(study.home)).petals).toBe(0);

  await holder.call(study.handIn, paper);
  await holder.call(study.handIn, paper);
  expect((await holder.refusal(study.answer, { ...paper, number: 2 })).message).toContain(
    '已经提交',
  );
  const whole = await admin.call(homeworkPapers.get, { id: paper.paperId });
  const written = whole.onlineHomeworkQuestionBankVOS![1]!;
  expect(written.studentQaAnswer).toBe('像一只\n小船');
  await admin.call(homeworkPapers.mark, {
    id: whole.id,
    marks: [{ id: written.id, isTrue: 0 }],
    teacherAnnotation: '再看仔细些',
  });

  expect(await holder.call(study.home)).toMatchObject({ petals: 5, paperCount: 1, wrongCount: 1 });
  expect(await holder.call(study.marks)).toMatchObject([
    { state: PaperState.marked, rightCount: 1, questionCount: 2, annotation: '再看仔细些' },
  ]);
  expect(await holder.call(study.wrongAnswers)).toMatchObject([{ questions: [{ number: 2 }] }]);
  const { records } = await admin.call(contract.audit.list, { keyword: '学员保存答案' });
  expect(records).toEqual([]);
  const log = await admin.call(contract.audit.list, { keyword: '学员提交答卷' });
  expect(log.records[0]).toMatchObject({ realname: '学员本人', schoolName: '梧桐路校区' });

  await admin.call(contract.lessonHomework.remove, { id: own.homeworkIds[0]! });
  expect(await holder.call(study.wrongAnswers)).toEqual([]);
  expect((await holder.refusal(study.paper, paper)).message).toContain('已被老师移除');
});

test('the server keeps the time of an exam, and hands it in when that runs out', async () => {
  const holder = await newMember();
  const paper = await beginExam(holder);
  clock.now += 10 * MINUTE_MS;
  expect(await holder.call(study.beginExam, { id: examId })).toEqual({ id: paper.paperId });
  expect((await holder.call(study.paper, paper)).remainingMs).toBe(20 * MINUTE_MS);

  clock.now += 20 * MINUTE_MS - 1;
  await holder.call(study.answer, { ...paper, number: 1, chosenOption: 1 });
  clock.now += 1;
  const late = await holder.refusal(study.answer, { ...paper, number: 1, chosenOption: 0 });
  expect(late.message).toContain('时间已到');
  expect(await holder.call(study.paper, paper)).toMatchObject({
    ranOutOfTime: true,
    remainingMs: null,
    rightCount: 1,
  });
});

test('anonymising erases the papers and leaves the code spent', async () => {
  const { id, no } = await addStudent({ name: '顾念安' });
  const holder = await linkFor(world, { id });
  const code = await admin.call(courseCodes.add, { courseId, code: 'STAR-2' });
  await holder.call(study.redeem, code);
  const { paperId } = await beginHomework(holder);
  await admin.call(contract.studentCare.anonymise, { id, no });
  expect((await admin.refusal(homeworkPapers.get, { id: paperId })).message).toContain(
    '答卷不存在',
  );
  expect(await admin.call(courseCodes.get, code)).toMatchObject({
    studentName: `匿名学员${no}`,
    studentPhone: '',
  });
});

test("a link's cookie goes only to its own media, serves ranges, and ends with the link", async () => {
  const holder = await newMember();
  const home = await fetch(url + study.home.path, { headers: { [LINK_HEADER]: holder.secret } });
  const { linkId } = (await home.json()).result;
  const [cookie = '', ...attributes] = home.headers.get('set-cookie')!.split('; ');
  expect(attributes).toEqual([`Path=/study/media/${linkId}`, 'HttpOnly', 'SameSite=Strict']);
  const get = (path: string, headers = {}) =>
    fetch(url + path, { headers: { cookie, ...headers } });

  const [stream] = await holder.call(study.video, { lessonId: lessonIds[0]! });
  const part = await get(stream!.url, { range: 'bytes=100-199' });
  expect([part.status, Buffer.from(await part.arrayBuffer())]).toEqual([
    206,
    CLIP.subarray(100, 200),
  ]);
  const { questions } = await holder.call(study.paper, await beginHomework(holder));
  expect((await get(questions[1]!.pictureUrl!)).headers.get('content-type')).toBe('image/png');

  expect((await get(study.home.path)).status).toBe(401);
  expect((await get(stream!.url, { 'sec-fetch-site': 'same-site' })).status).toBe(401);
  await desk1.call(contract.studentLinks.revoke, { studentId: holder.studentId });
  expect((await get(stream!.url)).status).toBe(401);
});
