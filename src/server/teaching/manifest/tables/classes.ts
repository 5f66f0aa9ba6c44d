import type { Fen } from '@shared/platform';
import type { NameKeys, Owners, Stamps } from '@server/platform';

export interface TeachingTables {
  student: Stamps &
    NameKeys & {
      campusId: string;
      no: string;
      name: string;
      phone: string;
      sex: number | null;
      birthday: string | null;
      publicSchool: string | null;
      grade: string | null;
      fatherName: string | null;
      fatherPhone: string | null;
      motherName: string | null;
      motherPhone: string | null;
      address: string | null;
      remark: string | null;
      consentGuardian: string | null;
      consentTime: string | null;
      openid: string | null;
      archiveTime: string | null;
      /** Once set, the record stays archived. */
      anonymiseTime: string | null;
    };
  course: Stamps &
    NameKeys & {
      title: string;
      categoryId: string | null;
      lessonPrice: Fen;
      lessonCount: number;
      chargeMode: number;
      includeOnLineType: number;
      bookName: string | null;
      bookPrice: Fen | null;
      briefIntroduction: string | null;
      /** Sanitised HTML. */
      intro: string | null;
    };
  classroom: Stamps &
    NameKeys & {
      campusId: string;
      name: string;
      capacity: number;
      remark: string | null;
      seatLayoutId: string | null;
    };
  class: Stamps &
    NameKeys & {
      campusId: string;
      courseId: string;
      classroomId: string | null;
      timetableId: string | null;
      teacherId: string | null;
      classTeacherId: string | null;
      name: string;
      capacity: number;
      lessonPrice: Fen;
      lessonCount: number;
      startDate: string;
      endDate: string;
      weekdays: string | null;
      beginTime: string | null;
      endTime: string | null;
      unlockEveryDays: number | null;
      unlockLessons: number | null;
    };
}

export const teachingOwners: Owners<TeachingTables> = {
  student: 'enrolment',
  course: 'global',
  classroom: 'campus',
  class: 'campus',
};
