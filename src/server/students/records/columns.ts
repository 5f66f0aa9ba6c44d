import { GRADE_DICTIONARY, isMaskedPhone, restorePhones, type z } from '@shared/platform';
import type { CustomOwner, StudentFields } from '@shared/students';
import {
  campusFor,
  FAMILY_PHONES,
  itemsOf,
  personKeys,
  Refusal,
  remembered,
  runHooks,
  type Columns,
  type Context,
  type NameKeys,
} from '@server/platform';
import { customColumn } from '../custom-fields/values';
import { familyOf } from '../families/members';
import { requireSibling } from '../families/regroup';
import { takeStudentNumbers } from './numbers';
import { dropUnmentioned } from './other-phones';
import { ANONYMISED } from './standing';
import type { StudentRow } from './view';

type Fields = Omit<z.output<typeof StudentFields>, 'siblingId'>;

/** A student's, or a lead's. */
type Previous = Pick<StudentRow, keyof Fields | 'consentTime'>;

/** A mask that comes back in an edit stands for the number that it was hiding. */
function unmasked(sent: Fields, previous: Previous): Fields {
  const fields = { ...sent };
  for (const name of [...FAMILY_PHONES, 'address', 'remark'] as const) {
    const value = sent[name];
    if (value) fields[name] = restorePhones(value, previous[name] ?? '');
  }
  return fields;
}

export async function studentColumns(
  { siblingId, ...typed }: z.output<typeof StudentFields>,
  context: Context,
  previous?: StudentRow,
): Promise<Columns<'student'>> {
  if (previous?.anonymiseTime) throw new Refusal(ANONYMISED);
  const sibling = siblingId && !previous ? await requireSibling(context, siblingId) : undefined;
  // The form was filled in from the sibling's record, masks and all.
  const sent = sibling ? unmasked(typed, sibling) : typed;
  const details = await studentDetails(sent, context, { previous });
  if (previous && previous.schoolId !== details.campusId)
    await runHooks('studentMoved', context.db, previous.id, previous.schoolId, details.campusId);
  if (previous) await dropUnmentioned(context, previous.id, details);
  const [no = ''] = previous ? [previous.no] : await takeStudentNumbers(context.db, 1);
  if (!sibling) return { ...details, no };
  await runHooks('familyJoined', context, await familyOf(context.db, sibling.id));
  return { ...details, no, familyId: sibling.familyId };
}

interface Circumstances {
  previous?: Previous;
  owner?: CustomOwner;
  /** Of the name, if they have been worked out already. */
  keys?: NameKeys;
}

/** Every column but the student number. */
export async function studentDetails(
  sent: Fields,
  context: Context,
  { previous, owner = 'student', keys }: Circumstances = {},
): Promise<Omit<Columns<'student'>, 'no'>> {
  const { db, now, today } = context;
  const fields = previous ? unmasked(sent, previous) : sent;
  const partial = FAMILY_PHONES.find((name) => isMaskedPhone(fields[name] ?? ''));
  if (partial) throw Refusal.at(partial, '请输入完整的电话号码');
  const { name, birthday, grade, consentGuardian } = fields;
  if (birthday && birthday > today) throw Refusal.at('birthday', '生日不能晚于今天');
  if (grade && grade !== previous?.grade) {
    const grades = await remembered(context, GRADE_DICTIONARY, () => itemsOf(db, GRADE_DICTIONARY));
    if (!grades.some(({ value, disabled }) => value === grade && !disabled)) {
      throw Refusal.at('grade', `没有“${grade}”这个年级`);
    }
  }
  const consentSince = consentGuardian === previous?.consentGuardian ? previous?.consentTime : now;
  const { pinyin, initials } = keys ?? personKeys(name);

  return {
    // A name and a phone are enough from anyone; a campus sees the student once enrolled there.
    campusId: await campusFor(context, fields.schoolId, previous?.schoolId, {
      mayBeHeadOffice: true,
    }),
    name,
    pinyin,
    initials,
    phone: fields.phone,
    sex: fields.sex,
    birthday,
    publicSchool: fields.department,
    grade,
    ...(previous && grade !== previous.grade && { gradeTime: now, formerGrade: null }),
    fatherName: fields.fatherName,
    fatherPhone: fields.fatherPhone,
    motherName: fields.motherName,
    motherPhone: fields.motherPhone,
    address: fields.address,
    remark: fields.remark,
    custom: await customColumn(context, owner, fields.custom, previous?.custom),
    consentGuardian,
    consentTime: consentGuardian ? consentSince : null,
  };
}
