import { announcements, inbox } from './announcements';
import { audit } from './audit';
import { captcha } from './captcha';
import { charges } from './charges';
import { classes } from './classes';
import { classrooms } from './classrooms';
import { courses } from './courses';
import { dataRules } from './data-rules';
import { departments } from './departments';
import { dictionaries, dictionaryItems } from './dictionaries';
import type { Endpoint } from './endpoint';
import { enrolments } from './enrolments';
import { files } from './files';
import { handOver } from './hand-over';
import { home } from './home';
import { imports } from './imports';
import { menus } from './menus';
import { organisation } from './organisation';
import { privacy } from './privacy';
import { receipts } from './receipts';
import { roles } from './roles';
import { services } from './services';
import { session } from './session';
import { setup } from './setup';
import { chargeSheets, classSheets, studentSheets, userSheets } from './sheets';
import { signIn } from './sign-in';
import { students } from './students';
import { uniqueness } from './uniqueness';
import { users } from './users';

/** Every call that the server answers, by feature. */
export const contract = {
  setup,
  session,
  organisation,
  departments,
  users,
  roles,
  dictionaries,
  dictionaryItems,
  uniqueness,
  signIn,
  services,
  menus,
  dataRules,
  privacy,
  audit,
  files,
  handOver,
  announcements,
  inbox,
  home,
  students,
  courses,
  classrooms,
  classes,
  enrolments,
  charges,
  receipts,
  imports,
  studentSheets,
  classSheets,
  userSheets,
  chargeSheets,
};

export const endpoints: Endpoint[] = Object.values(contract).flatMap((feature) =>
  Object.values<Endpoint>({ ...feature }),
);

const callable = new Map<string, Endpoint>(
  [...endpoints, ...Object.values(captcha)].map((endpoint) => [endpoint.path, endpoint]),
);

export function endpointAt(path: string): Endpoint {
  const endpoint = callable.get(path);
  if (!endpoint) throw new Error(`The contract has no call at ${path}`);
  return endpoint;
}
