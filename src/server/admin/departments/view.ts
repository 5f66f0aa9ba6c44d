import { sql } from 'kysely';
import { OrgCategory } from '@shared/platform';
import type { Department, DepartmentNode } from '@shared/admin';
import type { Context, Query } from '@server/platform';

const CODE_LENGTH_PER_LEVEL = 3;

/** Head office, which everyone may know of, and the caller's campuses with all below them. */
export function departmentView({ db, caller }: Context): Query<'department', Department> {
  const rows = db
    .selectFrom('department')
    .selectAll()
    .select(['name as departName', 'category as orgCategory', 'code as schoolCode']);
  if (caller.isHeadOffice) return rows;
  return rows.where((eb) =>
    eb('category', '=', OrgCategory.headOffice).or(
      eb.exists(
        eb
          .selectFrom('department as own')
          .select('own.id')
          .where('own.id', 'in', ['', ...caller.campusIds])
          .where('own.category', '=', OrgCategory.campus)
          .where(sql<boolean>`department."orgCode" like own."orgCode" || '%'`),
      ),
    ),
  );
}

/** Those that the caller may put staff into. */
export async function departmentsWithin(context: Context): Promise<Department[]> {
  const visible = await departmentView(context).execute();
  return visible.filter(({ parentId }) => parentId !== null || context.caller.isHeadOffice);
}

export function toNode(department: Department, all: readonly Department[] = []): DepartmentNode {
  const { id, departName, orgCode } = department;
  const children = all.filter(({ parentId }) => parentId === id).map((child) => toNode(child, all));
  return {
    ...department,
    key: id,
    value: id,
    title: departName,
    orgType: String(orgCode.length / CODE_LENGTH_PER_LEVEL),
    isLeaf: children.length === 0,
    children: children.length > 0 ? children : null,
  };
}

export function toTree(all: readonly Department[]): DepartmentNode[] {
  return all.filter(({ parentId }) => !parentId).map((root) => toNode(root, all));
}
