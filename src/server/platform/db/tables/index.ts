import type { Kysely } from 'kysely';
import { announcementOwners, type AnnouncementTables } from '@server/admin';
import { studentCareOwners, type StudentCareTables } from '@server/students';
import { courseContentOwners, type CourseContentTables } from '@server/curriculum';
import {
  attendanceOwners,
  enrolmentOwners,
  schedulingOwners,
  seatOwners,
  teachingOwners,
  type AttendanceTables,
  type EnrolmentTables,
  type SchedulingTables,
  type SeatTables,
  type TeachingTables,
} from '@server/teaching';
import {
  dayCloseOwners,
  moneyOwners,
  tallyOwners,
  type DayCloseTables,
  type MoneyTables,
  type TallyTables,
} from '@server/money';
import { leadOwners, type LeadTables } from '@server/desk';
import { paperOwners, studyOwners, type PaperTables, type StudyTables } from '@server/study';
import { examOwners, type ExamTables } from '@server/exams';
import { wechatOwners, type WechatTables } from '@server/notices';
import { accessOwners, type AccessTables } from '../../manifest/tables/access';
import { fileOwners, type FileTables } from '../../manifest/tables/files';
import { frameOwners, type FrameTables } from '../../manifest/tables/frame';
import { staffOwners, type StaffTables } from '../../manifest/tables/staff';
import type { Owners } from './columns';

export type { Flag, NameKeys, Owner, Stamps } from './columns';

export interface Tables
  extends
    FrameTables,
    StaffTables,
    AccessTables,
    TeachingTables,
    EnrolmentTables,
    MoneyTables,
    TallyTables,
    SeatTables,
    StudentCareTables,
    StudyTables,
    DayCloseTables,
    ExamTables,
    PaperTables,
    LeadTables,
    WechatTables,
    AttendanceTables,
    SchedulingTables,
    CourseContentTables,
    AnnouncementTables,
    FileTables {}

export const owners: Owners<Tables> = {
  ...frameOwners,
  ...staffOwners,
  ...accessOwners,
  ...teachingOwners,
  ...enrolmentOwners,
  ...moneyOwners,
  ...tallyOwners,
  ...seatOwners,
  ...studentCareOwners,
  ...studyOwners,
  ...dayCloseOwners,
  ...examOwners,
  ...paperOwners,
  ...leadOwners,
  ...wechatOwners,
  ...attendanceOwners,
  ...schedulingOwners,
  ...courseContentOwners,
  ...fileOwners,
  ...announcementOwners,
};

export type Db = Kysely<Tables>;
