import { OrgCategory, type z } from '@shared/platform';
import type { Department, DepartmentFields, departments } from '@shared/admin';
import {
  like,
  placeUnder,
  recordHandlers,
  Refusal,
  type Columns,
  type Context,
  type Handlers,
} from '@server/platform';
import { departmentView, toNode, toTree } from './view';

const MAX_ORG_CODE_LENGTH = 15;

type Fields = z.output<typeof DepartmentFields>;
type Place = Pick<Columns<'department'>, 'parentId' | 'category' | 'orgCode' | 'code'>;

async function newPlace(fields: Fields, context: Context): Promise<Place> {
  const category = fields.orgCategory ?? OrgCategory.campus;
  const parent = await departmentView(context)
    .where((eb) => (fields.parentId ? eb('id', '=', fields.parentId) : eb('parentId', 'is', null)))
    .executeTakeFirst();
  if (!parent) throw Refusal.at('parentId', '上级不存在');
  if (category === OrgCategory.headOffice) throw Refusal.at('orgCategory', '总部只能有一个');
  if (category === OrgCategory.campus && parent.parentId)
    throw Refusal.at('orgCategory', '校区只能直属于总部');
  if (parent.orgCode.length >= MAX_ORG_CODE_LENGTH) throw Refusal.at('parentId', '机构最多 5 级');
  return placeUnder(context.db, parent, category);
}

function keptPlace(fields: Fields, previous: Department): Place {
  const { parentId, orgCategory: category, orgCode, schoolCode: code } = previous;
  if (fields.parentId !== parentId || fields.orgCategory !== category)
    throw new Refusal('上级和类型不能修改');
  return { parentId, category, orgCode, code };
}

const visible = (context: Context): Promise<Department[]> =>
  departmentView(context).orderBy('orgCode').execute();
const workplaces = async (context: Context): Promise<Department[]> =>
  (await visible(context)).filter(({ orgCategory }) => orgCategory !== OrgCategory.department);

export const departmentHandlers = {
  ...recordHandlers({
    table: 'department',
    label: '校区或部门',
    whenInUse: '还有下级、员工或业务记录，不能删除',
    view: (context: Context, _search?: object) => departmentView(context),

    async toColumns(fields: Fields, context, previous) {
      const { departName: name, mobile, address } = fields;
      const place = previous ? keptPlace(fields, previous) : await newPlace(fields, context);
      const twin = await departmentView(context)
        .where('parentId', '=', place.parentId ?? '')
        .where('name', '=', name)
        .executeTakeFirst();
      if (twin && twin.id !== previous?.id)
        throw Refusal.at('departName', '同一上级下已有这个名称');
      return { ...place, name, mobile, address };
    },

    async beforeRemove({ id, parentId }, { db }) {
      if (!parentId) throw new Refusal('总部不能删除');
      await db.deleteFrom('campusHours').where('campusId', '=', id).execute();
      // Head-office staff may merely be looking at it.
      await db.updateTable('session').set({ campusId: null }).where('campusId', '=', id).execute();
    },
  }),

  tree: async (_input, context) => toTree(await visible(context)),
  idTree: async (_input, context) => toTree(await visible(context)),
  campusTree: async (_input, context) => toTree(await workplaces(context)),
  campusNodes: async (_input, context) => (await workplaces(context)).map((place) => toNode(place)),

  async search({ keyword }, context) {
    const found = await departmentView(context)
      .where(like('name', 'contains', keyword))
      .orderBy('orgCode')
      .execute();
    return found.map((department) => toNode(department));
  },
} satisfies Handlers<typeof departments>;
