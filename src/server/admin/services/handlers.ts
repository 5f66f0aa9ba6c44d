import { ADMIN_ROLE, isSame } from '@shared/platform';
import {
  outsideServices,
  serviceNames,
  settingsIn,
  type ServiceName,
  type services,
  type SettingValues,
} from '@shared/admin';
import {
  deleteRecords,
  insertRecord,
  mayGrantRoles,
  Refusal,
  rowsWith,
  updateRecord,
  type Context,
  type Handlers,
  type Parsed,
} from '@server/platform';
import { lackOf, probeOf } from './probes';
import { openSecrets, sealSecrets } from './secrets';
import { addressAmong, storedService, type StoredService } from './settings';

const SERVICE = { table: 'service', label: '设置' } as const;

/** Pointing sign-in at a server of one's own is a way to become any account. */
async function requireEveryRight({ db, caller }: Context): Promise<void> {
  const { id } = await rowsWith(db, 'role', { code: ADMIN_ROLE })
    .select('id')
    .executeTakeFirstOrThrow();
  if (caller.lastDay || !(await mayGrantRoles(db, caller.id, [id])))
    throw new Refusal('这项服务决定谁能登录，只有不会到期的总部管理员可以设置');
}

/** A stored secret goes only to the address that it was typed for. */
async function secretsAfter(
  { service, values, secrets }: Parsed<typeof services.save>,
  stored: StoredService | undefined,
  dataDir: string,
): Promise<string> {
  const settings = settingsIn(service);
  const moved = settings.find(
    ({ kind, name }) => stored && kind === 'address' && values[name] !== stored.values[name],
  );
  const old = stored && !moved ? await openSecrets(stored.sealedSecrets, dataDir) : {};
  const kept = { ...old, ...secrets };
  const fieldErrors = settings
    .filter(({ kind, name }) => kind === 'secret' && !kept[name])
    .map(({ name, label }) => ({
      path: ['secrets', name],
      message: moved ? `${moved.label}已更改，请重新输入 ${label}` : `请输入 ${label}`,
    }));
  if (fieldErrors[0]) throw new Refusal(fieldErrors[0].message, { fieldErrors });
  // Sealed anew, they would be logged as changed.
  return stored && old && !moved && isSame(kept, old)
    ? stored.sealedSecrets
    : sealSecrets(kept, dataDir);
}

/** The values in the form's own words, for the audit log. */
function describe(service: ServiceName, values: SettingValues = {}): { description?: string } {
  const lines = settingsIn(service).flatMap(({ name, label }) =>
    values[name] ? `${label}：${values[name]}` : [],
  );
  return lines.length > 0 ? { description: lines.join('；') } : {};
}

export const serviceHandlers: Handlers<typeof services> = {
  list: (_input, { db, installation: { dataDir } }) =>
    Promise.all(
      serviceNames.map(async (service) => {
        const stored = await storedService(db, service);
        const { id = null, version = null, isEnabled = false, values = {} } = stored ?? {};
        const secrets = stored && (await openSecrets(stored.sealedSecrets, dataDir));
        return { service, id, version, isEnabled, values, secretsSet: Object.keys(secrets ?? {}) };
      }),
    ),

  async save(input, context) {
    const { service, version, isEnabled, values } = input;
    const { title, vouchesForStaff, reachedAt } = outsideServices[service];
    if (vouchesForStaff) await requireEveryRight(context);
    if (isEnabled && reachedAt && !(await addressAmong(context.db, reachedAt)))
      throw Refusal.at('isEnabled', lackOf(reachedAt));

    const stored = await storedService(context.db, service);
    const columns = {
      code: service,
      name: title,
      isEnabled: isEnabled ? 1 : 0,
      settings: JSON.stringify(values),
      secrets: await secretsAfter(input, stored, context.installation.dataDir),
    } as const;
    const id = stored?.id ?? (await insertRecord(context, 'service', columns));
    if (stored) await updateRecord(context, SERVICE, { id, version }, columns);

    const [before, after] = [describe(service, stored?.values), describe(service, values)];
    if (before.description !== after.description)
      context.changes.push({ table: 'service', id, campusId: undefined, before, after });
  },

  async clear({ service }, context) {
    const stored = await storedService(context.db, service);
    if (!stored) return;
    return deleteRecords(context, SERVICE, [stored.id]);
  },

  test: {
    async prepare({ service, phone }, outside) {
      const finding = await probeOf(service)(outside, phone);
      return () => Promise.resolve(finding);
    },
  },
};
