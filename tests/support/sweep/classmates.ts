// Families whose children share their classes, each with a record of every kind that a link can name.
import type { Endpoint } from '@shared/platform';
import { contract } from '@shared/boot';
import { sampleJpeg } from '../files/sample-files';
import { switchOnProviders } from '../scenes/code-payments';
import { anExam } from '../scenes/exams';
import { openCampus } from './campus';
import type { Input } from './cases';
import type { Stage } from './stage';

const { checkIn, familyAsks, lessonFeedback, rollovers, seats, termRenewals } = contract;

/** In everything that staff write for themselves. */
export const STAFF_NOTE = '内部备注';

/** What a call needs beyond the family's usual values, and a call of its own that must come first. */
type Extras = Record<string, Input & { after?: Endpoint }>;

export async function openClassroom(stage: Stage) {
  const { admin, course } = stage;
  await switchOnProviders(admin);
  const campus = await openCampus(stage, '本校', '13611110');
  const { clerk, addClass, addLesson, taughtLessonId } = campus;
  const { classId, classroomId, schoolId, lessonId } = campus.usual;
  const missedId = await addLesson(classId, 3, '2026-10-24');
  const otherId = (await addClass()).id;
  const hostId = await addLesson(otherId, 1, '2026-09-20', '14:00');
  const fullId = (await addClass({ capacity: 1 })).id;
  await campus.enrol(fullId);
  const layout = {
    templateName: '布局',
    schoolId,
    seats: [1, 2, 3].map((x) => ({ x, y: 1, type: 0 })),
  };
  const seatTemplateId = (await clerk.call(seats.save, layout)).id;
  await clerk.call(contract.classrooms.edit, { id: classroomId, seatTemplateId });
  const [spareSeat, ...freeSeats] = (await clerk.call(seats.plan, { id: seatTemplateId })).seats;
  const pack = await admin.call(contract.products.add, {
    name: '课时包',
    kind: 'pack',
    price: 100,
    units: 9,
    courseIds: [course.id],
  });
  const exam = await admin.call(contract.exams.add, { ...anExam, courseId: course.id });

  const term = { name: '冬季', startDate: '2026-12-01', endDate: '2027-02-28' };
  const termId = (await admin.call(contract.schoolTerms.add, term)).id;
  const draft = await clerk.call(rollovers.add, { schoolId, termId, classIds: classId });
  const ids = (await clerk.call(rollovers.get, draft)).classes[0]!.id;
  await clerk.call(rollovers.editClasses, { ...draft, ids, weekdays: '3', beginTime: '17:00' });
  await clerk.call(rollovers.publish, await clerk.call(rollovers.get, draft));
  const nextId = (await clerk.call(rollovers.get, draft)).classes[0]!.classId!;

  /** Every name of the family holds `mark`. */
  async function addFamily(mark: string) {
    const { studentId, chargeId, phone } = await campus.enrol(classId, {
      remark: STAFF_NOTE,
      practicalAmount: 1700,
    });
    const child = { studentId };
    await clerk.call(contract.students.edit, {
      id: studentId,
      name: `${mark}孩子`,
      motherName: `${mark}妈妈`,
      motherPhone: phone,
      consentGuardian: `${mark}妈妈`,
      remark: STAFF_NOTE,
    });
    await clerk.call(contract.checkout.add, {
      ...child,
      lines: [{ productId: pack.id }],
      payments: [{ amount: 100, payMethod: 'cash' }],
      remark: STAFF_NOTE,
    });
    await clerk.call(contract.comments.add, { ...child, remark: STAFF_NOTE });
    await clerk.call(checkIn.editDoorNote, {
      ...child,
      careNote: STAFF_NOTE,
      collectors: `${mark}外婆`,
    });
    await clerk.call(seats.choose, { ...child, classId, seatId: freeSeats.pop()!.id });
    await clerk.call(contract.candidates.add, { examinationId: exam.id, studentIds: studentId });
    const absence = await clerk.call(contract.leave.add, {
      ...child,
      lessonId: missedId,
      leaveDate: '2026-10-24',
      reason: STAFF_NOTE,
    });
    const { version } = await clerk.call(contract.rollCalls.get, { id: taughtLessonId });
    await clerk.call(contract.rollCalls.save, {
      id: taughtLessonId,
      version,
      marks: [{ ...child, mark: 'present' }],
    });
    const pictureId = (await clerk.call(lessonFeedback.upload, { file: sampleJpeg() })).id;
    await clerk.call(lessonFeedback.save, {
      id: taughtLessonId,
      parts: [{ ...child, version: 0, text: mark, pictureIds: [pictureId] }],
    });

    await clerk.call(termRenewals.invite, { classIds: nextId });
    await clerk.call(termRenewals.record, {
      ...child,
      classId: nextId,
      intention: 'thinking',
      note: STAFF_NOTE,
    });

    const link = await clerk.call(contract.familyLinks.make, child);
    const parent = stage.holderOf(link.secret);
    const request = await parent.call(familyAsks.renew, { ...child, chargeId, note: mark });
    const own = { studentId, chargeId, pictureId, absenceId: absence.id, id: request.id };
    const usual: Input = { ...own, linkId: link.id, lessonId, classId, seatId: spareSeat!.id };
    const extras: Extras = {
      bookMakeUp: { lessonId: hostId },
      cancelMakeUp: { lessonId: hostId, after: familyAsks.bookMakeUp },
      bookLesson: { lessonId: hostId },
      cancelBooking: { lessonId: hostId, after: familyAsks.bookLesson },
      joinWaiting: { classId: fullId },
      cancelWaiting: { classId: fullId, after: familyAsks.joinWaiting },
      editDetails: { department: '实验小学' },
      editContact: { phone: '13999990000' },
      editCollector: { collector: '舅舅', mayCollect: true },
      giveConsent: { name: `${mark}妈妈`, after: familyAsks.withdrawConsent },
      pay: { purpose: 'arrears', amount: 100, provider: 'wechat', way: 'qr' },
      answerInvitation: { classId: nextId, intention: 'willing' },
      requestPreview: { kind: 'cancelLeave' },
    };
    const traces = new RegExp([mark, phone, link.id, ...Object.values(own)].join('|'));
    return { secret: link.secret, parent, own, usual, extras, traces };
  }

  return { clerk, addFamily };
}
