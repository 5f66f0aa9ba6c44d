import { Form, Select } from 'antd';
import type { ReactNode } from 'react';
import { labels, roles, type InputOf, type Post } from '@shared/platform';
import { departments, type DepartmentNode, type users } from '@shared/admin';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { BY_LABEL, CodeSelect, DateInput } from '@kit/controls';
import { Field, joined } from '@kit/form';

const UserField = Field<keyof InputOf<typeof users.approve>>;

/** Classes choose their staff by post, so a teacher with the role alone would never be offered. */
const usualPosts: Record<string, Post> = { manager: 'a', teacher: 'b', academic: 'c' };

function placesIn(nodes: DepartmentNode[], prefix = ''): { value: string; label: string }[] {
  return nodes.flatMap(({ id, parentId, departName, children }) => [
    { value: id, label: parentId ? prefix + departName : '总部（可见全部校区）' },
    ...placesIn(children ?? [], parentId ? `${prefix}${departName} / ` : ''),
  ]);
}

/** What an account may do, where, and until when. */
export function AssignmentFields({ required }: { required?: boolean }): ReactNode {
  const { workplaces } = useSession();
  const { data: allRoles = [] } = useRead(roles.all, {});
  const { data: tree = [] } = useRead(departments.tree, {});
  const isOutsideHeadOffice = !workplaces.some(({ id }) => id === tree[0]?.id);
  const form = Form.useFormInstance();

  function suggestPost(roleId: string): void {
    const post = usualPosts[allRoles.find(({ id }) => id === roleId)?.roleCode ?? ''];
    if (post && !form.getFieldValue('post')) form.setFieldValue('post', post);
  }

  return (
    <>
      <UserField name="selectedroles" label="角色" required={required} span="wide" {...joined()}>
        <Select
          mode="multiple"
          placeholder="没有角色的员工只能看到首页"
          showSearch={BY_LABEL}
          labelRender={({ label }) => label ?? '…'}
          options={allRoles.map(({ id, roleName, isGrantable }) => ({
            value: id,
            label: roleName,
            disabled: !isGrantable,
          }))}
          onSelect={suggestPost}
        />
      </UserField>
      <UserField
        name="selecteddeparts"
        label="校区与部门"
        required={required}
        span="wide"
        {...joined()}
      >
        <Select
          mode="multiple"
          placeholder="员工只能看到所选校区的学员和收费"
          showSearch={BY_LABEL}
          labelRender={({ label }) => label ?? '其他校区'}
          options={placesIn(tree).slice(isOutsideHeadOffice ? 1 : 0)}
        />
      </UserField>
      <UserField
        name="post"
        label="职务"
        tooltip="校长和教师可以任课；校长和教务可以担任班级的教务老师。"
      >
        <CodeSelect allowClear known={labels.post} />
      </UserField>
      <UserField
        name="expirationTime"
        label="到期日期"
        tooltip="过了这一天，账号就不能再用。留空表示长期有效。"
        as={DateInput}
      />
    </>
  );
}
