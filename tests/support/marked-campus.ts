import { ADMIN_ROLE } from '@shared/platform';
import { contract } from '@shared/boot';
import { csvFile } from './files/sheet-files';
import { anAddress, anExam, aScheme, examsIn } from './scenes/exams';
import { addLibrary, aTextQuestion, sitPaper } from './scenes/papers';
import { linkFor } from './scenes/study';
import { paidInFull, type startWorld } from './servers/world';

/** In the name of each record of the first campus, and so in any answer that leaks one. */
export const MARK = '机密';

/** Gives the first campus a record of every kind, and the second a user with every permission. */
export async function markFirstCampus(world: Awaited<ReturnType<typeof startWorld>>) {
  const { as, admin, desk1, campus1, campus2, course, userIds, addClass, addStudent, addLesson } =
    world;

  const student = await addStudent({ name: `${MARK}学员`, phone: '13800000123' });
  const room = await admin.call(contract.classrooms.add, {
    name: `${MARK}教室`,
    capacity: 30,
    schoolId: campus1,
  });
  const theirClass = await addClass({ className: `${MARK}班`, classroomId: room.id });
  const paid = await desk1.call(contract.enrolments.signUp, {
    studentId: student.id,
    classId: theirClass.id,
    charge: paidInFull,
  });
  const path = await desk1.call(contract.files.upload, { file: new File([MARK], '附件.txt') });
  await desk1.call(contract.attachments.attach, { studentId: student.id, paths: path });
  const [logged] = (await admin.call(contract.audit.list, {})).records;
  const teacherId = userIds.get('teacher1')!;
  await admin.call(contract.users.edit, { id: teacherId, realname: `${MARK}老师` });
  await admin.call(contract.departments.edit, { id: campus1, departName: `${MARK}校区` });

  // A colleague who works at both rightly shows both campuses' names, which would pass for a leak.
  await admin.call(contract.users.edit, { id: userIds.get('teacher2')!, selecteddeparts: campus2 });

  const everyRight = (await admin.call(contract.roles.all)).find(
    ({ roleCode }) => roleCode === ADMIN_ROLE,
  )!.id;
  await admin.call(contract.users.edit, { id: userIds.get('desk2')!, selectedroles: everyRight });
  const outsider = await as('desk2');
  const own = {
    studentId: (await addStudent({}, outsider)).id,
    classId: (await addClass({ schoolId: campus2 })).id,
  };

  const lessonId = await addLesson(theirClass, 1, '2026-10-17');

  const timetable = await admin.call(contract.timetables.add, {
    name: `${MARK}课程表`,
    courseId: course.id,
    schoolId: campus1,
  });

  const about = { studentId: student.id, classId: theirClass.id, lessonId };
  const leave = await admin.call(contract.leave.add, {
    ...about,
    leaveDate: '2026-10-17',
    reason: MARK,
  });
  const comment = await admin.call(contract.comments.add, { ...about, remark: MARK });

  const seats = [{ x: 1, y: 1, type: 0 }];
  const layout = await admin.call(contract.seats.save, {
    templateName: `${MARK}布局`,
    schoolId: campus1,
    seats,
  });

  const lead = await desk1.call(contract.leads.add, {
    name: `${MARK}意向`,
    phone: student.phone,
    recruitWay: MARK,
  });
  const chatFields = {
    leadId: lead.id,
    chatDay: '2026-09-01',
    chatType: MARK,
    chatResult: '好',
  } as const;
  const chat = await desk1.call(contract.leadChats.add, { ...chatFields, teacherId });
  const trial = await desk1.call(contract.trials.book, { leadId: lead.id, lessonId });

  const renewal = (lessonNumber: number) =>
    desk1.call(contract.enrolments.signUp, {
      ...about,
      renew: true,
      charge: { ...paidInFull, lessonNumber, practicalAmount: lessonNumber * 150 },
    });
  const refund = await desk1.call(contract.refunds.add, {
    chargeId: (await renewal(1)).chargeId,
    reason: MARK,
  });
  await desk1.call(contract.refunds.add, { chargeId: (await renewal(24)).chargeId, reason: MARK });
  const [request] = (await desk1.call(contract.refundRequests.list, {})).records;

  const suspension = await desk1.call(contract.suspensions.add, {
    ...about,
    firstDay: '2026-11-01',
    reason: MARK,
  });

  const { examinationId } = await examsIn(world).addExam();
  await desk1.call(contract.candidates.add, { examinationId, studentIds: student.id });
  const ofExam = { examinationId, schoolCode: '001' };
  const address = await desk1.call(contract.examAddresses.add, {
    ...ofExam,
    ...anAddress,
    testPaperReceiverName: MARK,
  });
  const grade = await admin.call(contract.grades.add, {
    ...ofExam,
    studentId: student.id,
    score: 95,
  });
  const mail = await admin.call(contract.examMail.add, {
    ...ofExam,
    orderNumber: 'SF000001',
    company: MARK,
  });
  const violation = await admin.call(contract.irregularities.add, {
    ...ofExam,
    irregularItem: '2',
  });

  const courseCode = await admin.call(contract.courseCodes.add, {
    courseId: course.id,
    code: 'BOOK-1',
  });
  await (await linkFor(world, student)).call(contract.study.redeem, courseCode);

  // Libraries are for every campus to see; what a student answers is not.
  const homeworkLibrary = await addLibrary(admin, 'homework', [aTextQuestion()]);
  const examLibrary = await addLibrary(admin, 'exam', [aTextQuestion()]);
  const taught = { courseId: course.id, title: '有作业的课', sortNo: 1, petal: 1 };
  const work = {
    studentLessonId: (await admin.call(contract.lessons.add, taught)).id,
    onlineHomeworkLibraryId: homeworkLibrary.id,
    studentCourseId: course.id,
    onlineExamLibraryId: examLibrary.id,
    minute: 30,
  };
  const sitter = { studentId: student.id, campusId: campus1, classId: theirClass.id };
  const lessonHomeworkId = (await admin.call(contract.lessonHomework.add, work)).id;
  const courseExamId = (await admin.call(contract.courseExams.add, work)).id;

  const theirIds = [
    await sitPaper(world, sitter, { lessonHomeworkId }, [MARK]),
    await sitPaper(world, sitter, { courseExamId }, [MARK]),
    courseCode.id,
    examinationId,
    address.id,
    grade.id,
    mail.id,
    violation.id,
    suspension.id,
    refund.id,
    request!.id,
    lead.id,
    chat.id,
    trial.id,
    layout.id,
    leave.id,
    comment.id,
    timetable.id,
    lessonId,
    student.id,
    room.id,
    theirClass.id,
    paid.chargeId,
    paid.receiptId,
    logged!.id,
    teacherId,
    campus1,
  ];

  /** Enough for any call to get past its schema. A call with a new required field needs a value here. */
  const plausible = {
    port: 8743,
    confirmation: '恢复',
    recoveryCode: 'K7M2-9QXD-4TRB-8WZN-3HCF-6JPV',
    name: '改名',
    className: '改名',
    realname: '改名',
    title: '改名',
    departName: '改名',
    roleName: '改名',
    dictName: '改名',
    itemText: '改名',
    roleCode: 'other',
    dictCode: 'other',
    code: 'sex',
    quantity: 1,
    phone: student.phone,
    capacity: 25,
    lessonCount: 9,
    lessonPrice: 9,
    courseId: course.id,
    startClassTime: '2026-10-01',
    startClassEndTime: '2026-10-02',
    duty: 'teacher',
    orgCode: 'A01A01',
    status: 2,
    username: 'teacher1',
    oldpassword: 'unknown',
    password: 'mine-now',
    confirmpassword: 'mine-now',
    tableName: 'sys_user',
    fieldName: 'username',
    fieldVal: 'free',
    roleId: everyRight,
    dictId: 'none',
    titile: '改名',
    msgContent: '改名',
    msgType: 'ALL',
    announcementId: 'none',
    service: 'registration',
    isEnabled: false,
    selectedroles: everyRight,
    parentId: 'menu:system',
    permissionId: 'menu:classes',
    ruleName: '改名',
    ruleColumn: 'teacherId',
    ruleConditions: '=',
    ruleValue: teacherId,
    key: `${teacherId},${campus1}`,
    charge: paidInFull,
    jobId: 'none',
    absenceUsesLesson: true,
    leaveDate: '2026-10-17',
    firstDay: '2026-11-01',
    resumeDay: '2026-11-08',
    no: student.no,
    keptId: own.studentId,
    duplicateId: student.id,
    remark: '改名',
    sortNo: 1,
    petal: 1,
    size: 1,
    number: 1,
    videoId: 'none',
    aliVideoId: 'none',
    includeOnLineType: 0,
    lessonDuration: 60,
    courseTableId: timetable.id,
    lessonId,
    oldClassId: theirClass.id,
    startDate: '2026-10-01',
    startHour: 9,
    startMinute: 0,
    teacherId,
    classTeacherId: teacherId,
    classroomId: room.id,
    resource: 'teacher',
    goCourseWeekTime: '6',
    goCourseBeginTime: '09:00',
    goCourseEndTime: '10:00',
    year: 2026,
    dayKind: 'holiday',
    periods: [{ name: '元旦', startDate: '2026-01-01', endDate: '2026-01-01' }],
    countedAmount: 0,
    chargeId: paid.chargeId,
    reason: '改名',
    practicalAmount: 1,
    payMethod: 'cash',
    templateName: '改名',
    seats,
    seatId: 'none',
    ...chatFields,
    chatType: '电话',
    state: 'attended',
    ...work,
    libraryId: examLibrary.id,
    type: '0',
    ...anExam,
    ...aScheme,
    ...anAddress,
    ...ofExam,
    classIds: theirClass.id,
    score: 1,
    grades: [{ id: grade.id, score: 1 }],
    isAdded: true,
    orderNumber: 'SF000002',
    irregularItem: '3',
    path,
    paths: path,
    // Every list finds its columns in this one.
    file: csvFile(
      '姓名,电话,校区,登录账号,班级,课程,名额,开课日期,结课日期,课节数,实收',
      '改名,13800000999,别处,other,别班,创意美术,9,2026-10-01,2026-10-02,1,0',
    ),
  };

  return { outsider, own, student, theirClass, teacherId, layout, theirIds, plausible };
}
