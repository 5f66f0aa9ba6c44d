import type { RawBuilder } from 'kysely';
import { isChildOf, unscoped, type Tables } from '@server/platform';

export type BoundChild = Omit<Tables['wechatBinding'], 'studentId'> & { studentId: string };

const COLUMNS = unscoped`child.id as "studentId", binding.id, binding.openid, binding."guardianId",
  binding."linkId", binding."createTime"`;

/** The WeChat bindings that hear of each student who meets `condition`, which calls them `child`. */
export const bindingsOf = (condition: RawBuilder<boolean>): RawBuilder<BoundChild> =>
  unscoped`(select ${COLUMNS} from student child
      join "wechatBinding" binding on binding."studentId" = child.id
      where ${condition}
    union all select ${COLUMNS} from student child
      join student kin on kin."familyId" = child."familyId"
      join guardian parent on parent."studentId" = kin.id
      join "wechatBinding" binding on binding."guardianId" = parent.id
      join "familyLink" link on link.id = binding."linkId"
      where ${condition} and coalesce(link."studentId", child.id) = child.id
        and ${isChildOf('child', 'parent')})`;
