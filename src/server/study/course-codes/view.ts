import { halfWidth, readPhone } from '@shared/platform';
import type { OfCourse } from '@shared/curriculum';
import { codeKeyOf, type CourseCode } from '@shared/study';
import {
  EVERY_ROW,
  like,
  phoneMatches,
  type Context,
  type Keyword,
  type View,
} from '@server/platform';

export const COURSE_CODE = { table: 'courseCode', label: '教材码' } as const;

export type CodeSearch = OfCourse & { keyword?: Keyword; studentPhone?: Keyword };

/** All that it says of a student comes from the join, which finds none beyond the caller's reach. */
export function codeView({ db, caller }: Context, search?: CodeSearch): View<CourseCode> {
  const phone = halfWidth(search?.studentPhone ?? '').replace(/^\*|\*$/g, '');
  return db
    .selectFrom('courseCode')
    .leftJoin('student', 'student.id', 'courseCode.studentId')
    .leftJoin('department', 'department.id', 'student.campusId')
    .select(['courseCode.id', 'courseCode.version', 'courseCode.createBy', 'courseCode.createTime'])
    .select(['courseCode.updateBy', 'courseCode.updateTime'])
    .select(['courseId', 'courseCode.code', 'active', 'redeemTime'])
    .select([
      'student.id as studentId',
      'student.name as studentName',
      'student.phone as studentPhone',
      'department.name as studentSchoolName',
    ])
    .where((eb) => (search ? eb('courseId', '=', search.courseId) : EVERY_ROW))
    .where(search?.keyword ? like('codeKey', 'contains', codeKeyOf(search.keyword)) : EVERY_ROW)
    .where(phone ? phoneMatches('student.phone', readPhone(phone) ?? phone, caller) : EVERY_ROW);
}
