import { describe, expect, test } from 'vitest';
import { timestampOf } from '@shared/platform';
import { questionsOn } from '@shared/study';
import { contract } from '@shared/boot';
import { petalsOf } from '@server/study/papers/achievements';
import { beginPaper, saveAnswer } from '@server/study/papers/sitting';
import { fileOf, recordsIn, xlsxFile } from '../../support/files/sheet-files';
import {
  aChoice,
  addLibrary,
  sitPaper,
  THREE,
  workIn,
  writerOf,
} from '../../support/scenes/papers';
import { tablesHolding } from '../../support/servers/search-tables';
import { startWorld } from '../../support/servers/world';

const world = await startWorld();
const { admin, as, desk1, desk2, campus1, campus2, clock, addClass, addStudent } = world;
const { homeworkPapers, examPapers, courseExams, studentCare } = contract;

const [teacher, academic] = [await as('teacher1'), await as('jiaowu1')];
const { ownClass, aSitter, setHomework, setExam, wrongTitles } = await workIn(world);

describe('a paper', () => {
  test('of choices alone is marked as it is handed in, which also earns the lesson’s petals', async () => {
    const { task } = await setHomework([aChoice('一'), aChoice('二'), aChoice('三')]);
    const sitter = await aSitter();
    const id = await sitPaper(world, sitter, task, [1, 1, 0], { handsIn: false });
    expect(await teacher.call(homeworkPapers.get, { id })).toMatchObject({
      state: 0,
      correctAnswerRate: null,
    });
    expect(await wrongTitles(sitter)).toEqual([]);
    expect(await petalsOf(writerOf(world), sitter.studentId)).toEqual([]);
    expect((await teacher.refusal(homeworkPapers.mark, { id })).message).toBe(
      '学员还没有提交，暂时不能批改',
    );

    expect(await sitPaper(world, sitter, task, [])).toBe(id);
    expect(await teacher.call(homeworkPapers.get, { id })).toMatchObject({
      state: 2,
      correctAnswerRate: 67,
    });
    expect(await wrongTitles(sitter)).toEqual(['三']);
    expect(await petalsOf(writerOf(world), sitter.studentId)).toMatchObject([{ petal: 5 }]);
    await expect(sitPaper(world, sitter, task, [0])).rejects.toThrow('已经提交，不能再修改');
  });

  test('of an exam is handed in with what was saved when its time runs out', async () => {
    const [task, sitter] = [await setExam(), await aSitter()];
    const id = await sitPaper(world, sitter, task, [1], { handsIn: false });
    const deadline = timestampOf((clock.now += 20 * 60_000));
    expect(
      (await teacher.call(examPapers.list, { studentId: sitter.studentId })).records,
    ).toMatchObject([{ id, state: 1, handInTime: deadline, correctAnswerRate: 50 }]);
    await expect(sitPaper(world, sitter, task, [1, 1])).rejects.toThrow('考试时间已到');
  });

  test('keeps its questions when the library changes, and takes only answers that fit them', async () => {
    const { task, libraryId } = await setHomework();
    const sitter = await aSitter();
    const { id } = await beginPaper(writerOf(world), sitter, task);
    const { records } = await admin.call(contract.questions.list, { libraryId });
    await admin.call(contract.questions.removeMany, { ids: records.map((row) => row.id).join() });
    expect(
      questionsOn(await teacher.call(homeworkPapers.get, { id })).map(({ title }) => title),
    ).toEqual(['一', '二', '三']);
    const own = { studentId: sitter.studentId, paperId: id };
    await expect(saveAnswer(writerOf(world), own, { number: 1, chosenOption: 3 })).rejects.toThrow(
      '没有这个选项',
    );
    await expect(saveAnswer(writerOf(world), own, { number: 4 })).rejects.toThrow('没有这道题');
    await expect(beginPaper(writerOf(world), await aSitter(), task)).rejects.toThrow('还没有出题');
  });
});

describe('marking', () => {
  test('goes by the wire’s own names, needs every mark, and may overrule a choice', async () => {
    const sitter = await aSitter();
    const id = await sitPaper(world, sitter, await setExam('期末'), [1, 0, '蓝色']);
    const choices = await teacher.call(examPapers.choices, { id });
    expect(choices.onlineHomeworkQuestionBankVOS).toMatchObject([
      { isTrue: 1 },
      {
        isTrue: 0,
        answerAnalysis: '<p>间色</p>',
        optionList: [{ isChosen: 1, isRight: 0 }, { isChosen: 0, isRight: 1 }, {}],
      },
    ]);
    const paper = await teacher.call(examPapers.get, { id });
    const [, second, third] = paper.onlineExaminationQuestionBankVOS!;
    expect(paper.onlineExaminationLibraryName).toBe('期末');
    expect(third).toMatchObject({ studentQaAnswer: '蓝色', isTrue: null });

    const overruled = { ...second, isTrue: 1 };
    expect(
      (await teacher.refusal(examPapers.mark, { id, answerDteails: [overruled, third] })).message,
    ).toBe('第 3 题还没有批改');
    expect(
      (await teacher.refusal(examPapers.mark, { id, answerDteails: [{ id, isTrue: 1 }] })).message,
    ).toBe('这份答卷上没有这道题');
    expect(await wrongTitles(sitter)).toEqual(['二']);
    await teacher.send(examPapers.mark, {
      id,
      answerDteails: [overruled, { ...third, isTrue: 0 }],
      teacherAnnotation: '再想想',
    });
    expect(await teacher.call(examPapers.get, { id })).toMatchObject({
      state: 2,
      correctAnswerRate: 100,
      teacherAnnotation: '再想想',
    });
    expect(await wrongTitles(sitter)).toEqual(['三']);
    expect(
      (await academic.refusal(examPapers.mark, { id, version: paper.version })).message,
    ).toContain('您的改动尚未保存');
    expect((await teacher.refusal(homeworkPapers.get, { id })).message).toContain('答卷不存在');
  });

  test('lists narrow by lesson, class, names and state, and home counts what waits for a teacher', async () => {
    const { task, studentLessonId } = await setHomework(THREE, '冷暖色');
    const waitingAtHome = async () => (await teacher.call(contract.home.work, {})).papersToMark!;
    const before = await waitingAtHome();
    await sitPaper(world, await aSitter('林小满'), task, [1]);
    await sitPaper(world, await aSitter('周一诺', (await addClass()).id), task, [1]);
    await sitPaper(world, await aSitter('何安安', (await addClass()).id), task, [1], {
      handsIn: false,
    });
    async function names(filters: object) {
      const input = { studentLessonId, column: 'studentName', order: 'asc' as const, ...filters };
      return (await teacher.call(homeworkPapers.list, input)).records.map((row) => row.studentName);
    }
    expect(await names({ onlineHomeworkLibraryName: '*冷暖*' })).toEqual([
      '何安安',
      '林小满',
      '周一诺',
    ]);
    expect(await names({ onlineHomeworkLibraryName: '别的' })).toEqual([]);
    expect(await names({ state: 1 })).toEqual(['林小满', '周一诺']);
    for (const filters of [
      { mine: 1 },
      { clazzId: ownClass.id },
      { studentName: '小满' },
      { keyword: 'lxm' },
    ])
      expect(await names(filters)).toEqual(['林小满']);
    expect(await waitingAtHome()).toBe(before + 1);
  });

  test('an exported sheet comes back with marks and comments, and unchanged it changes nothing', async () => {
    const task = await setExam('带回家批');
    const ids = [];
    for (const written of ['蓝色', '红色', '绿色', '紫色'])
      ids.push(await sitPaper(world, await aSitter(), task, [1, 1, written]));
    const bytes = await teacher.call(examPapers.exportXls, {
      libraryName: '带回家批',
      order: 'asc',
      column: 'createTime',
    });
    expect(recordsIn(bytes)[0]).toMatchObject({
      答卷编号: ids[0],
      问答题作答: '3. 三\n答：蓝色',
      批改: '3待批',
      状态: '待批改',
    });
    expect((await teacher.call(examPapers.import, { file: fileOf(bytes) })).successCount).toBe(0);

    const marks = ['第3题：√', '3对 3错', '9对', '不错'];
    const file = xlsxFile([
      ['答卷编号', '批改', '教师评语'],
      ...ids.map((id, at) => [id, marks[at]!, '很好']),
    ]);
    expect(await teacher.call(examPapers.import, { file })).toMatchObject({
      successCount: 1,
      errorCount: 3,
    });
    expect(
      (await teacher.call(examPapers.list, { libraryName: '带回家批', state: 2 })).records,
    ).toMatchObject([{ id: ids[0], teacherAnnotation: '很好' }]);
  });
});

describe('what becomes of papers', () => {
  test('removing an exam clears answers and wrong answers at every campus; swapping its library is refused', async () => {
    const task = await setExam();
    const id = task.courseExamId;
    const sitters = [
      await aSitter(),
      { studentId: (await addStudent({}, desk2)).id, campusId: campus2, classId: null },
    ];
    for (const sitter of sitters) await sitPaper(world, sitter, task, [0]);
    expect((await admin.call(courseExams.get, { id })).paperCount).toBe(2);
    expect((await teacher.call(courseExams.get, { id })).paperCount).toBe(1);
    const onlineExamLibraryId = (await addLibrary(admin, 'exam', [])).id;
    expect((await admin.refusal(courseExams.edit, { id, onlineExamLibraryId })).message).toContain(
      '已有学员作答',
    );
    await admin.call(courseExams.remove, { id });
    for (const sitter of sitters) expect(await wrongTitles(sitter)).toEqual([]);
  });

  test('two records that did the same work merge, and earn its petals once; a teacher deletes no paper', async () => {
    const { task } = await setHomework();
    const [kept, duplicate] = [await aSitter(), await aSitter()];
    const id = await sitPaper(world, kept, task, []);
    await sitPaper(world, duplicate, task, []);
    await admin.call(studentCare.merge, {
      keptId: kept.studentId,
      duplicateId: duplicate.studentId,
    });
    expect(
      (await admin.refusal(contract.students.remove, { id: kept.studentId })).message,
    ).toContain('学习记录');
    expect((await teacher.refusal(homeworkPapers.remove, { id })).message).toContain('没有权限');
    await academic.call(homeworkPapers.remove, { id });
    expect(await petalsOf(writerOf(world), kept.studentId)).toMatchObject([{ petal: 5 }]);
  });

  test('a paper stays with its campus, under its student’s name, when the record moves', async () => {
    const sitter = await aSitter('转校生', null);
    const id = await sitPaper(world, sitter, await setExam(), []);
    await admin.call(contract.students.edit, { id: sitter.studentId, schoolId: campus2 });
    expect(
      (await desk1.refusal(contract.students.get, { id: sitter.studentId })).message,
    ).toContain('学员不存在');
    expect((await teacher.call(examPapers.get, { id })).studentName).toBe('转校生');
  });

  test('a teacher held to their own classes sees no other class’s paper', async () => {
    const { task, studentLessonId } = await setHomework();
    const own = await sitPaper(world, await aSitter(), task, []);
    const byCode = await sitPaper(world, await aSitter(undefined, null), task, []);
    await sitPaper(world, await aSitter(undefined, (await addClass()).id), task, []);
    const roleId = (await admin.call(contract.roles.all)).find(
      ({ roleCode }) => roleCode === 'teacher',
    )!.id;
    await world.db
      .insertInto('roleDataRule')
      .values({ roleId, ruleId: 'rule:ownClasses' })
      .execute();
    const { records } = await teacher.call(homeworkPapers.list, { studentLessonId });
    expect(records.map(({ id }) => id).toSorted()).toEqual([own, byCode]);
    await world.db.deleteFrom('roleDataRule').execute();
  });

  test('anonymising leaves neither the child’s words nor the teacher’s', async () => {
    const student = await addStudent();
    const sitter = { studentId: student.id, campusId: campus1, classId: null };
    const id = await sitPaper(world, sitter, await setExam(), [1, 1, '我家住在桂花巷']);
    const marks = questionsOn(await teacher.call(examPapers.get, { id })).map((answer) => ({
      id: answer.id,
      isTrue: 1,
    }));
    await teacher.call(examPapers.mark, { id, marks, teacherAnnotation: '桂花巷写得好' });
    expect(await tablesHolding(world.db, '桂花巷')).not.toEqual([]);
    await admin.call(studentCare.anonymise, { id: student.id, no: student.no });
    expect(await tablesHolding(world.db, '桂花巷')).toEqual([]);
  });
});
