import type { ChatResult, TrialState } from '@shared/desk';
import type { Owners, Stamps } from '@server/platform';
import type { TeachingTables } from '@server/teaching';

/** What a lead hands on to its student record, column for column. */
export const CHILD_COLUMNS = [
  'campusId',
  'name',
  'pinyin',
  'initials',
  'phone',
  'sex',
  'birthday',
  'publicSchool',
  'grade',
  'fatherName',
  'fatherPhone',
  'motherName',
  'motherPhone',
  'address',
  'remark',
  'consentGuardian',
  'consentTime',
] as const;

type Child = Pick<TeachingTables['student'], (typeof CHILD_COLUMNS)[number]>;

/** A lead's chats and trials have its campus, and move with it. */
export interface LeadTables {
  lead: Stamps &
    Child & {
      wechat: string | null;
      channel: string | null;
      ownerId: string | null;
      interestLevel: number | null;
      /** Free text: a family may ask for a course that is not offered yet. */
      interestCourse: string | null;
      followUpDay: string | null;
      /** Set on conversion. */
      studentId: string | null;
    };
  leadChat: Stamps & {
    campusId: string;
    leadId: string;
    teacherId: string;
    chatDay: string;
    chatType: string;
    chatResult: ChatResult;
    detail: string | null;
  };
  /** Apart from attendance, so that it can never use a prepaid lesson. */
  trial: Stamps & {
    campusId: string;
    leadId: string;
    /** Null once the lesson has been taken off the timetable. */
    classLessonId: string | null;
    /** As it was when booked, since the trial may outlast its lesson. */
    courseName: string;
    state: TrialState;
    /** The follow-up date that booking it gave the lead, and the one that the lead had. */
    followUpSet: string | null;
    followUpBefore: string | null;
  };
}

export const leadOwners: Owners<LeadTables> = {
  lead: 'campus',
  leadChat: 'campus',
  trial: 'campus',
};
