import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { rollovers, type RolloverPlan } from '@shared/planning';
import { paths } from '@base/addresses/paths';
import { useCommand } from '@kit/api';
import { ActionButton, TickBox } from '@kit/controls';

export function DraftDeeds({
  plan,
  whyNot,
}: {
  plan: RolloverPlan;
  whyNot: string | undefined;
}): ReactNode {
  const { id, version, leftoverCount, schoolName, termName } = plan;
  const [publish, remove] = [useCommand(rollovers.publish), useCommand(rollovers.remove)];
  const [carries, setCarries] = useState(true);
  const navigate = useNavigate();

  async function discard(): Promise<void> {
    if (!(await remove({ id })).failure) await navigate(paths.rollovers);
  }

  return (
    <>
      {leftoverCount > 0 && (
        <TickBox value={carries} onChange={setCarries}>
          同时结转 {leftoverCount} 人的剩余课时
        </TickBox>
      )}
      <ActionButton
        danger
        access={rollovers.remove.access}
        confirm={{ question: '确定删除这份草稿吗?', subject: `${schoolName} ${termName}` }}
        onClick={discard}
      >
        删除草稿
      </ActionButton>
      <ActionButton
        type="primary"
        access={rollovers.publish.access}
        whyNot={whyNot}
        onClick={() => publish({ id, version, carriesLeftovers: carries && leftoverCount > 0 })}
      >
        发布
      </ActionButton>
    </>
  );
}

export function PublishedDeeds({ id, leftoverCount }: RolloverPlan): ReactNode {
  const [takeBack, carry] = [useCommand(rollovers.takeBack), useCommand(rollovers.carry)];
  return (
    <>
      <ActionButton
        access={rollovers.carry.access}
        whyNot={leftoverCount > 0 ? undefined : '原班级结课后，有剩余课时才需要结转'}
        onClick={() => carry({ id })}
      >
        结转剩余课时{leftoverCount > 0 && `（${leftoverCount} 人）`}
      </ActionButton>
      <ActionButton danger access={rollovers.takeBack.access} onClick={() => takeBack({ id })}>
        撤回
      </ActionButton>
    </>
  );
}
