// An export may hide the middle of each phone. What shows still says which child a row means, or does not.
import { groupedBy, maskPhones, isMaskedPhone } from '@shared/platform';
import { judge, phonesOf, type CheckedRow, type Outcome } from '@server/platform';
import type { NamedChild } from '@server/students';
import { namingOf } from '../booking/importers';
import type { Draft } from '../reading/draft';
import { MASK } from '../reading/untangle';

/** Gives each such row the whole number that a namesake has, here or in the sheets. Gives the rows that it has refused. */
export function completeMaskedPhones(
  outcomes: ReadonlyMap<Draft, Outcome>,
  stored: ReadonlyMap<string, readonly NamedChild[]>,
): CheckedRow[] {
  const all = [...outcomes].flatMap(([draft, { rows }]) =>
    draft.has('contactName') ? rows.map((row) => ({ draft, row })) : [],
  );
  const masked = all.filter(
    ({ row }) => row.verdict !== 'refused' && MASK.test(String(row.values['contactName'])),
  );
  if (masked.length === 0) return [];
  const written = groupedBy(all, ({ row }) => namingOf(row.values).name);

  return masked.flatMap(({ draft, row }) => {
    const { name, phone: given, studentNo, schoolId } = namingOf(row.values);
    if (given || studentNo) return [];
    const contact = String(row.values['contactName']);
    const [typed = '', head, tail] = MASK.exec(contact) ?? [];
    const holders = [
      ...(stored.get(name) ?? []),
      ...(written.get(name) ?? []).map(({ row: { values } }) => ({
        campusId: namingOf(values).schoolId,
        phones: phonesOf(values),
      })),
    ];
    const [phone, other] = new Set(
      holders.flatMap(({ phones }) =>
        phones.filter((one) => maskPhones(one) === `${head}****${tail}`),
      ),
    );
    if (phone && !other) {
      // A user who sees only masks is not shown the number, and the row goes by its name.
      if (isMaskedPhone(phone)) return [];
      const line = draft.lineOf(row.source);
      line.set('phone', phone);
      line.set('contactName', contact.replace(typed, '').trim());
      row.values['phone'] = phone;
      delete row.values['contactName'];
      return [];
    }
    const isRival = ({ campusId, phones }: (typeof holders)[number]): boolean =>
      phones.length > 0 && (!schoolId || !campusId || campusId === schoolId);
    if (!holders.some(isRival)) return [];
    judge(row, 'refused', 'phone', `“${typed}”和同名学员的电话对不上。请填上完整的号码或学号`);
    return row;
  });
}
