import type { Kysely } from 'kysely';
import { accessOwners, type AccessTables } from './access';
import { announcementOwners, type AnnouncementTables } from './announcements';
import { attendanceOwners, type AttendanceTables } from './attendance';
import type { Owners } from './columns';
import { courseContentOwners, type CourseContentTables } from './course-content';
import { dayCloseOwners, type DayCloseTables } from './day-closes';
import { enrolmentOwners, type EnrolmentTables } from './enrolments';
import { examOwners, type ExamTables } from './exams';
import { fileOwners, type FileTables } from './files';
import { frameOwners, type FrameTables } from './frame';
import { leadOwners, type LeadTables } from './leads';
import { moneyOwners, type MoneyTables } from './money';
import { paperOwners, type PaperTables } from './papers';
import { schedulingOwners, type SchedulingTables } from './scheduling';
import { seatOwners, type SeatTables } from './seats';
import { staffOwners, type StaffTables } from './staff';
import { studentCareOwners, type StudentCareTables } from './student-care';
import { studyOwners, type StudyTables } from './study';
import { tallyOwners, type TallyTables } from './tallies';
import { teachingOwners, type TeachingTables } from './teaching';
import { wechatOwners, type WechatTables } from './wechat';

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
