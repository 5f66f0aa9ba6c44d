import { contract } from '@shared/contract';
import type { Endpoint } from '@shared/contract/endpoint';
import { announcementHandlers } from './announcements/handlers';
import { inboxHandlers } from './announcements/inbox';
import { auditHandlers } from './audit/handlers';
import { chargeHandlers } from './charges/handlers';
import { chargeSheetHandlers } from './charges/sheets';
import { classHandlers } from './classes/handlers';
import { classSheetHandlers } from './classes/sheets';
import { classroomHandlers } from './classrooms/handlers';
import { courseHandlers } from './courses/handlers';
import { dataRuleHandlers } from './data-rules/handlers';
import { departmentHandlers } from './departments/handlers';
import { dictionaryHandlers, dictionaryItemHandlers } from './dictionaries/handlers';
import { enrolmentHandlers } from './enrolments/handlers';
import { fileHandlers } from './files/handlers';
import { handOverHandlers } from './hand-over/handlers';
import { homeHandlers } from './home/handlers';
import type { Handlers } from './http/handler';
import type { Route } from './http/pipeline';
import { menuHandlers } from './menus/handlers';
import { organisationHandlers } from './organisation/handlers';
import { privacyHandlers } from './privacy/handlers';
import { receiptHandlers } from './receipts/handlers';
import { uniquenessHandlers } from './records/unique';
import { roleHandlers } from './roles/handlers';
import { serviceHandlers } from './services/handlers';
import { sessionHandlers } from './session/handlers';
import { setupHandlers } from './setup/handlers';
import { importJobHandlers } from './sheets/import-jobs';
import { signInHandlers } from './sign-in/handlers';
import { studentHandlers } from './students/handlers';
import { studentSheetHandlers } from './students/sheets';
import { userHandlers } from './users/handlers';
import { userSheetHandlers } from './users/sheets';

type Contract = typeof contract;

/** A call of the contract that has no handler fails to compile here. */
const handlers: { [Feature in keyof Contract]: Handlers<Contract[Feature]> } = {
  setup: setupHandlers,
  session: sessionHandlers,
  organisation: organisationHandlers,
  departments: departmentHandlers,
  users: userHandlers,
  roles: roleHandlers,
  dictionaries: dictionaryHandlers,
  dictionaryItems: dictionaryItemHandlers,
  uniqueness: uniquenessHandlers,
  signIn: signInHandlers,
  services: serviceHandlers,
  menus: menuHandlers,
  dataRules: dataRuleHandlers,
  privacy: privacyHandlers,
  audit: auditHandlers,
  handOver: handOverHandlers,
  announcements: announcementHandlers,
  inbox: inboxHandlers,
  files: fileHandlers,
  home: homeHandlers,
  students: studentHandlers,
  courses: courseHandlers,
  classrooms: classroomHandlers,
  classes: classHandlers,
  enrolments: enrolmentHandlers,
  charges: chargeHandlers,
  receipts: receiptHandlers,
  imports: importJobHandlers,
  studentSheets: studentSheetHandlers,
  classSheets: classSheetHandlers,
  userSheets: userSheetHandlers,
  chargeSheets: chargeSheetHandlers,
};

// The type above has paired each endpoint with its handler; from here on the pairs are all alike.
export const routes: Route[] = Object.entries(contract).flatMap(([feature, calls]) =>
  Object.entries<Endpoint>({ ...calls }).map(([name, endpoint]) => ({
    endpoint,
    handler: handlers[feature as keyof Contract][name as never],
  })),
);
