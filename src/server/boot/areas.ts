// Lowest first: an area imports only those before it.
import { installAreas, platformArea } from '@server/platform';
import { adminArea } from '@server/admin';
import { studentArea } from '@server/students';
import { curriculumArea } from '@server/curriculum';
import { teachingArea } from '@server/teaching';
import { moneyArea } from '@server/money';
import { deskArea } from '@server/desk';
import { studyArea } from '@server/study';
import { examArea } from '@server/exams';
import { familyArea } from '@server/family';
import { noticeArea } from '@server/notices';
import { overviewArea } from '@server/overview';
import { planningArea } from '@server/planning';
import { bookArea } from '@server/books';
import { movingArea } from '@server/moving';

installAreas([
  platformArea,
  adminArea,
  studentArea,
  curriculumArea,
  teachingArea,
  moneyArea,
  deskArea,
  studyArea,
  examArea,
  familyArea,
  noticeArea,
  overviewArea,
  planningArea,
  bookArea,
  movingArea,
]);
