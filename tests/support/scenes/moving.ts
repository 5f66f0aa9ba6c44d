import type { SheetSettings } from '@shared/moving';
import { contract } from '@shared/boot';
import { ApiUser } from '../servers/api-user';
import { OWNER } from '../servers/paying-desk';
import { startEmptyServer } from '../servers/world';

const { moves } = contract;

/** A school that has just been set up, with one campus and nothing in it. */
export async function startNewSchool() {
  const server = await startEmptyServer();
  const owner = new ApiUser(server.url);
  await owner.call(contract.setup.create, {
    organisationName: '小树苗',
    campusName: '东湖校区',
    realname: '周校长',
    ...OWNER,
    confirmpassword: OWNER.password,
  });

  async function drop(...files: File[]) {
    let id = '';
    for (const file of files) ({ id } = await owner.call(moves.addFile, { file }));
    const survey = () => owner.call(moves.survey, { id });
    const book = async () => {
      const result = await owner.call(moves.book, { id, digest: (await survey()).digest });
      const { proof } = (await owner.call(moves.list)).find((move) => move.id === id)!;
      return { ...result, proof: proof! };
    };
    const set = async (settings: Partial<SheetSettings>, at = 0) =>
      owner.call(moves.setSheet, { sheetId: (await survey()).sheets[at]!.id, ...settings });
    const end = () => owner.call(moves.end, { id });
    const undo = () => owner.call(moves.undo, { id });
    return { id, survey, book, set, end, undo, discard: () => undo().then(end) };
  }

  const all = { pageSize: 10_000 };
  const students = async () => (await owner.call(contract.students.list, all)).records;
  const charges = async (name?: string) =>
    (await owner.call(contract.charges.list, all)).records
      .filter(({ studentName }) => studentName === (name ?? studentName))
      .toReversed();
  return { ...server, owner, drop, students, charges };
}
