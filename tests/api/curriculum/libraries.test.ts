import { describe, expect, test } from 'vitest';
import { DAY_MS } from '@shared/platform';
import { contract } from '@shared/boot';
import { sweepFiles } from '@server/platform';
import { openPicture } from '@server/study/papers/pictures';
import { samplePng } from '../../support/files/sample-files';
import { csvFile, fileOf, recordsIn } from '../../support/files/sheet-files';
import {
  aChoice,
  addLibrary,
  aTextQuestion,
  sitPaper,
  writerOf,
} from '../../support/scenes/papers';
import { startWorld } from '../../support/servers/world';

const world = await startWorld();
const { admin, as, desk1, course, campus1, clock, addStudent } = world;
const { homeworkLibraries, examLibraries, questions, lessonHomework, courseExams, lessons, files } =
  contract;

const questionsIn = async (libraryId: string) =>
  (await admin.call(questions.list, { libraryId, pageSize: 100 })).records;
const upload = (name = '图.png', bytes: Buffer | string = samplePng()) =>
  admin.call(files.upload, { file: new File([bytes], name) });
const addLesson = (title: string, courseId = course.id) =>
  admin.call(lessons.add, { courseId, title, sortNo: 1, petal: 5 });

describe('libraries', () => {
  test('the two kinds keep apart, and a name is taken only within its kind', async () => {
    const { id } = await addLibrary(admin, 'homework', [aChoice(), aTextQuestion()], '色彩');
    await addLibrary(admin, 'exam', [], '色彩');
    expect(await admin.refusal(homeworkLibraries.add, { name: '色彩' })).toMatchObject({
      field: 'name',
      message: '已有同名作业题库',
    });
    expect((await admin.call(homeworkLibraries.list, { keyword: '色彩' })).records).toMatchObject([
      { id, questionCount: 2, choiceCount: 1, useCount: 0 },
    ]);
    expect((await admin.refusal(examLibraries.remove, { id })).message).toContain('考试题库不存在');
    await admin.call(homeworkLibraries.remove, { id });
    expect(await questionsIn(id)).toEqual([]);
  });

  test('a teacher reads them, the front desk does not, and a campus changes nothing', async () => {
    const { id: libraryId } = await addLibrary(admin, 'exam', [aChoice()]);
    const teacher = await as('teacher1');
    expect((await teacher.call(questions.list, { libraryId })).total).toBe(1);
    expect((await desk1.refusal(questions.list, { libraryId })).code).toBe(510);
    expect((await teacher.refusal(questions.add, { ...aChoice(), libraryId })).code).toBe(510);
  });
});

describe('questions', () => {
  test.each([
    [{ optionList: [{ content: '甲', isRight: 1 }] }, '选择题至少要有两个选项'],
    [{ optionList: [{ content: '甲' }, { content: '乙' }] }, '请选择一个正确答案'],
    [
      {
        optionList: [
          { content: '甲', isRight: 1 },
          { content: '乙', isRight: 1 },
        ],
      },
      '请选择一个正确答案',
    ],
    [{ optionList: [{ content: '甲', isRight: 1 }, { content: '甲' }] }, '有两个选项的内容相同'],
    [{ optionList: [{ content: '甲', isRight: 1 }, { content: ' ' }] }, '请输入选项!'],
    [{ type: 1 }, '图文题请上传图片!'],
    [{ type: 1, image: 'files/none.png' }, '图片已失效，请移除后重新上传'],
  ])('%j is refused', async (fields, message) => {
    const { id: libraryId } = await addLibrary(admin, 'homework', []);
    expect(
      (await admin.refusal(questions.add, { ...aChoice(), ...fields, libraryId })).message,
    ).toBe(message);
  });

  test('rich text is sanitised, and options go when the type changes, whatever the form still holds', async () => {
    const { id: libraryId } = await addLibrary(admin, 'homework', []);
    const content = '<p onclick="x()">看<b>图</b></p><script>x()</script>';
    const { id } = await admin.call(questions.add, { ...aChoice(), libraryId, content });
    expect(await admin.call(questions.edit, { id, title: '改过' })).toMatchObject({
      content: '<p>看<b>图</b></p>',
      optionList: [{ isRight: 0 }, { content: '橙', isRight: 1 }, { isRight: 0 }],
    });
    const optionList = [{ content: '' }, { content: '' }];
    expect((await admin.call(questions.edit, { id, type: 0, optionList })).optionList).toEqual([]);
  });

  test('moving and deleting keep them numbered from one', async () => {
    const { id } = await addLibrary(
      admin,
      'homework',
      ['甲', '乙', '丙'].map((title) => aTextQuestion(title)),
    );
    const order = async () => (await questionsIn(id)).map(({ sortNo, title }) => sortNo + title);
    const [first, , third] = await questionsIn(id);
    await admin.call(questions.move, { id: third!.id, sortNo: 1 });
    expect(await order()).toEqual(['1丙', '2甲', '3乙']);
    await admin.call(questions.remove, { id: first!.id });
    expect(await order()).toEqual(['1丙', '2乙']);
  });
});

describe('sheets', () => {
  test('a teacher’s own table is read, and each doubtful row is refused with its reason', async () => {
    const { id: libraryId } = await addLibrary(admin, 'exam', []);
    const file = csvFile(
      '序号,题型,题干,A,B,C,答案,解析',
      '1,单选,1<2 吗？,A.对,B.错,,ａ,显然',
      '2,简答,说说冷色,,,,蓝和绿,',
      '3,,缺一项,甲,,丙,C,',
      '4,,多选,甲,乙,丙,AB,',
      '5,,没有选项,,,,B,',
      '6,简答,不该有选项,甲,乙,,A,',
    );
    const { errors } = await admin.call(questions.import, { libraryId, file });
    expect(errors.map(({ message }) => message)).toEqual(
      ['缺少选项B', '须为 A、B、C 中的一个字母', '缺少选项A', '题型须为选择题'].map(
        (part): unknown => expect.stringContaining(part),
      ),
    );
    expect(await questionsIn(libraryId)).toMatchObject([
      {
        title: '1<2 吗？',
        type: 2,
        optionList: [
          { content: '对', isRight: 1 },
          { content: '错', isRight: 0 },
        ],
      },
      { title: '说说冷色', type: 0, answerAnalysis: '<p>参考答案：蓝和绿</p>' },
    ]);
    await admin.call(questions.import, { libraryId, file });
    expect(await questionsIn(libraryId)).toHaveLength(2);
  });

  test('an export fills another library with the same questions, pictures too, and adds none to its own', async () => {
    const written = {
      ...aTextQuestion(),
      content: '<p>if a &lt; b &amp; c:</p><p>    print(a)</p>',
    };
    const source = await addLibrary(admin, 'homework', [
      aChoice(),
      written,
      { type: 1, title: '看图', image: await upload() },
    ]);
    const copy = await addLibrary(admin, 'exam', []);
    const bytes = await admin.call(questions.exportXls, { libraryId: source.id });
    expect(recordsIn(bytes)[0]).toMatchObject({
      题型: '选择题',
      选项B: '橙',
      正确答案: 'B',
      答案解析: '间色',
    });
    for (const { id } of [source, copy])
      await admin.call(questions.import, { libraryId: id, file: fileOf(bytes) });
    const gist = async (id: string) =>
      (await questionsIn(id)).map(({ type, title, content, image, optionList }) => [
        type,
        title,
        content,
        image,
        optionList.map(({ isRight }) => isRight),
      ]);
    expect(await gist(source.id)).toHaveLength(3);
    expect(await gist(copy.id)).toEqual(await gist(source.id));
  });
});

describe('setting work', () => {
  test('the picker offers what a lesson lacks, and neither lesson nor library can go while it is set', async () => {
    const { id: studentLessonId } = await addLesson('三原色');
    const { id } = await addLibrary(admin, 'homework', [aChoice()], '调色');
    const offered = async () =>
      (await admin.call(homeworkLibraries.unused, { studentLessonId, keyword: '调色' })).total;
    expect(await offered()).toBe(1);
    await admin.call(lessonHomework.addMany, { studentLessonId, ids: id });
    expect(await offered()).toBe(0);
    expect(
      (await admin.refusal(lessonHomework.add, { studentLessonId, onlineHomeworkLibraryId: id }))
        .message,
    ).toBe('这个课节已有作业“调色”');
    expect((await admin.refusal(homeworkLibraries.remove, { id })).message).toBe(
      '还有 1 个课节在用“调色”，请先在那里移除',
    );
    expect((await admin.refusal(lessons.remove, { id: studentLessonId })).message).toBe(
      '“三原色”还有作业，请先在课节详情里移除',
    );
  });

  test('an exam has positive minutes, an exam library, and lessons of its own course', async () => {
    const other = await admin.call(contract.courses.add, {
      title: '围棋',
      lessonPrice: 1,
      lessonCount: 1,
    });
    const [one, two] = [await addLesson('气', other.id), await addLesson('眼', other.id)];
    const exam = {
      studentCourseId: other.id,
      onlineExamLibraryId: (await addLibrary(admin, 'exam', [])).id,
      minute: 30,
    };
    for (const minute of [0, -1, 1.5, '', '半小时'])
      expect((await admin.refusal(courseExams.add, { ...exam, minute })).message).toBe(
        '请输入正整数',
      );
    const homework = await addLibrary(admin, 'homework', []);
    expect(
      (await admin.refusal(courseExams.add, { ...exam, onlineExamLibraryId: homework.id })).message,
    ).toBe('考试题库不存在');
    expect(
      (await admin.refusal(courseExams.add, { ...exam, lessonIds: (await addLesson('别的课')).id }))
        .field,
    ).toBe('lessonIds');

    const { id } = await admin.call(courseExams.add, {
      ...exam,
      lessonIds: `${two.id},${one.id},`,
    });
    expect(await admin.call(courseExams.edit, { id, minute: 45 })).toMatchObject({
      minute: 45,
      lessonNames: '气、眼',
    });
    expect((await admin.refusal(lessons.remove, { id: one.id })).message).toContain(
      '有考试关联了“气”',
    );
    expect((await admin.refusal(contract.courses.remove, { id: other.id })).message).toContain(
      '还有考试',
    );
    expect((await admin.call(courseExams.edit, { id, lessonIds: '' })).lessonNames).toBe('');
    await admin.call(lessons.remove, { id: one.id });
  });
});

test('a picture is kept, for markers and the paper’s student, until no question or paper shows it', async () => {
  const image = await upload();
  const library = await addLibrary(admin, 'homework', [{ type: 1, title: '看图', image }]);
  const notPicture = {
    type: 1,
    title: '看',
    libraryId: library.id,
    image: await upload('字.txt', '字'),
  };
  expect((await admin.refusal(questions.add, notPicture)).message).toBe('请上传图片文件');
  const { id: lessonHomeworkId } = await admin.call(lessonHomework.add, {
    studentLessonId: (await addLesson('看图课')).id,
    onlineHomeworkLibraryId: library.id,
  });
  const studentId = (await addStudent()).id;
  const paperId = await sitPaper(
    world,
    { studentId, campusId: campus1, classId: null },
    { lessonHomeworkId },
    [],
  );
  await admin.call(questions.remove, { id: (await questionsIn(library.id))[0]!.id });

  clock.now += 2 * DAY_MS;
  await sweepFiles(world.database, world.dataDir, clock.now);
  const teacher = await as('teacher2');
  expect(await teacher.call(files.view, { path: image })).toHaveLength(samplePng().length);
  expect((await desk1.refusal(files.view, { path: image })).message).toContain('无此文件');
  const context = { ...writerOf(world), installation: world.installation };
  expect((await openPicture(context, { studentId, paperId }, 1)).size).toBe(samplePng().length);
  await expect(
    openPicture(context, { studentId: (await addStudent()).id, paperId }, 1),
  ).rejects.toThrow('不存在');

  await admin.call(lessonHomework.remove, { id: lessonHomeworkId });
  await sweepFiles(world.database, world.dataDir, clock.now);
  expect((await teacher.refusal(files.view, { path: image })).message).toBe('无此文件');
});
