import type { Insertable } from 'kysely';
import type { Fen } from '@shared/platform';
import { Course } from '@shared/curriculum';
import { ONE_UNIT } from '@shared/teaching';
import { endDateOf } from '@shared/money';
import { countOf, insertRows, newId, nextNumber, personKeys, type Tables } from '@server/platform';
import { inventFamily, placeTheUnplaced, takeStudentNumbers } from '@server/students';
import { serialOf, stemOf } from '@server/money';
import {
  CLASS_SIZE,
  CLASSES,
  CLASSES_TO_A_PACK_CLASS,
  LESSON_UNITS,
  LESSONS,
  STUDENTS,
  type Branch,
} from './plan';
import { stampsAt, type ChainClass } from './teaching';

// Each class has this many newcomers, and so each student goes to three classes in a row.
const NEWCOMERS = STUDENTS / CLASSES;
const OWING_PERCENT = 2;
const ONE_SIBLING_IN = 10;

type Student = Pick<Tables['student'], 'id' | 'name'>;

async function addStudents(branch: Branch, classes: ChainClass[]): Promise<Student[]> {
  const { writer, chance, today, campus } = branch;
  const there = await countOf(writer.db.selectFrom('student').where('campusId', '=', campus.id));
  const rows = (await takeStudentNumbers(writer.db, STUDENTS - there)).map((no, at) => {
    const [child] = inventFamily(chance, today);
    const { name = '', sex, grade, birthday, fatherName, motherName, address } = child ?? {};
    // Before the first class that the student is in, however many are left for the last ones.
    const firstClass = classes[Math.max(0, Math.floor((at - CLASS_SIZE) / NEWCOMERS))];
    const stamps = stampsAt(`${firstClass?.saleDay} 09:00:00`);
    const phone = `1${chance.pick(['38', '39', '50', '86'])}00${String((Number(no) * 7919) % 1e6).padStart(6, '0')}`;
    return {
      ...stamps,
      ...personKeys(name),
      campusId: campus.id,
      no,
      name,
      phone,
      motherPhone: phone,
      sex: Number(sex),
      grade,
      birthday,
      fatherName,
      motherName,
      address,
      publicSchool: child?.department,
      consentGuardian: motherName,
      consentTime: stamps.createTime,
    };
  });
  for (const [at, younger] of rows.entries()) {
    const elder = at % ONE_SIBLING_IN === 0 && rows[at - 1];
    if (!elder) continue;
    const { phone, motherPhone, motherName, fatherName, address, consentGuardian } = elder;
    const name = elder.name.slice(0, 1) + younger.name.slice(1);
    const household = { phone, motherPhone, motherName, fatherName, address, consentGuardian };
    Object.assign(younger, household, { name }, personKeys(name));
  }
  await insertRows(writer.db, 'student', rows);
  await placeTheUnplaced({ transact: (work) => work(writer.db) }, writer.now);
  return rows;
}

function packFor(course: Course, startDate: string, lessonPrice: Fen): Partial<Tables['charge']> {
  const validDays = 180;
  return {
    kind: 'pack',
    name: `${course.title}课时包`,
    enrolmentId: null,
    classId: null,
    courseIds: course.id,
    lessonNumber: LESSONS * LESSON_UNITS,
    lessonPrice: Math.round((lessonPrice * ONE_UNIT) / LESSON_UNITS),
    validDays,
    startDate,
    endDate: endDateOf(startDate, validDays, []),
  };
}

export async function sellPlaces(branch: Branch, classes: ChainClass[]): Promise<void> {
  const { writer, chance, campus, cashier, organisationName } = branch;
  const students = await addStudents(branch, classes);
  const rows = { enrolment: [], saleOrder: [], charge: [], receipt: [], posting: [] } as {
    [Table in 'enrolment' | 'saleOrder' | 'charge' | 'receipt' | 'posting']: Insertable<
      Tables[Table]
    >[];
  };

  for (const [
    at,
    { id: classId, name: className, course, lessonPrice, saleDay },
  ] of classes.entries()) {
    const stem = stemOf('SF', campus.code, saleDay);
    const last = await nextNumber(writer.db, stem, CLASS_SIZE);
    const dueAmount = lessonPrice * LESSONS;
    for (let seat = 0; seat < CLASS_SIZE; seat++) {
      const { id: studentId = '', name = '' } =
        students[(at * NEWCOMERS + seat) % students.length] ?? {};
      const createTime = `${saleDay} 10:${String(seat).padStart(2, '0')}:00`;
      const place = { ...stampsAt(createTime), campusId: campus.id, classId, studentId };
      // By the id that an order shares with its place, `callRolls` finds what pays.
      const [orderId, chargeId, receiptId] = [place.id, newId(), newId()];
      const serialNumber = serialOf(stem, last - CLASS_SIZE + seat + 1);
      const booked = { campusId: campus.id, cashierId: cashier.id, createTime };
      const arrearsAmount = chance.percent(OWING_PERCENT) ? dueAmount / 2 : 0;

      rows.enrolment.push(place);
      rows.saleOrder.push({
        ...booked,
        id: orderId,
        studentId,
        serialNumber,
        receivableAmount: dueAmount,
      });
      rows.charge.push({
        ...booked,
        id: chargeId,
        orderId,
        kind: 'class',
        name: course.title,
        giftSize: 0,
        isShared: 0,
        startsOnUse: 0,
        enrolmentId: place.id,
        studentId,
        classId,
        serialNumber,
        chargeMode: 0,
        lessonNumber: LESSONS,
        lessonPrice,
        receivableAmount: dueAmount,
        discountAmount: 0,
        refundPolicy: 'proRata',
        origin: 'sale',
        status: 'open',
        ...(at % CLASSES_TO_A_PACK_CLASS === 0 && packFor(course, saleDay, lessonPrice)),
      });
      rows.receipt.push({
        ...booked,
        id: receiptId,
        orderId,
        chargeId,
        serialNumber,
        businessDay: saleDay,
        dueAmount,
        creditAmount: 0,
        arrearsAmount,
        organisationName,
        campusName: campus.name,
        studentName: name,
        className,
        courseName: course.title,
        cashierName: cashier.realname,
        printCount: 1,
      });
      rows.posting.push({
        ...booked,
        id: newId(),
        studentId,
        chargeId,
        receiptId,
        kind: 'tuition',
        amount: dueAmount - arrearsAmount,
        payMethod: chance.pick(['wechat', 'wechat', 'alipay', 'cash', 'card'] as const),
        businessDay: saleDay,
      });
    }
  }
  for (const table of ['enrolment', 'saleOrder', 'charge', 'receipt', 'posting'] as const)
    await insertRows(writer.db, table, rows[table]);
}
