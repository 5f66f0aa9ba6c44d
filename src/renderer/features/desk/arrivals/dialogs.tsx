import { Flex, Input } from 'antd';
import type { ReactNode } from 'react';
import { changedFields } from '@shared/platform';
import { BY_THEMSELVES, checkIn, type Presence } from '@shared/desk';
import { useCommand, useRead } from '@kit/api';
import { ActionButton, ActionLink, Dialog, DialogButton, DialogLink } from '@kit/controls';
import { useClose } from '@kit/display';
import { Field, FormDialog, SettingsDialog } from '@kit/form';
import { CardsButton } from './CardsButton';
import { TAKES_CARDS } from './use-door-keys';
import { callsFor, type Whose } from './whose';

interface Child {
  studentId: string;
  name: string;
}

interface CallProps {
  whose: Whose;
  name: string;
  phone: string;
  callNote: string | null;
}

export function CallDialog({ whose, name, phone, callNote }: CallProps): ReactNode {
  return (
    <FormDialog
      title={`联系${name}的家长 ${phone}`}
      width={480}
      endpoint={callsFor(whose).noteCall}
      initialValues={{ ...whose, callNote }}
    >
      <Field name="callNote" label="联系结果" required>
        <Input placeholder="如：堵车，10 分钟后到；无人接听" />
      </Field>
    </FormDialog>
  );
}

interface DepartureProps {
  whose: Whose;
  name: string;
  /** Of a child on a trial. A student's are on record. */
  mayCollect?: string[];
}

function DepartureDialog({ whose, name, ...given }: DepartureProps): ReactNode {
  const close = useClose();
  const depart = useCommand(callsFor(whose).depart);
  const note = useRead(
    checkIn.doorNote,
    'studentId' in whose ? { studentId: whose.studentId } : null,
  );
  const { mayCollect = [] } = note.current ?? given;
  async function leaveWith(collector: string): Promise<void> {
    if (collector.trim() && !(await depart({ ...whose, collector })).failure) close();
  }
  return (
    <Dialog title={`谁接走了${name}？`} width={480}>
      <div className="stack">
        <Flex wrap gap={8}>
          {[...mayCollect, BY_THEMSELVES].map((one) => (
            <ActionButton key={one} size="large" onClick={() => leaveWith(one)}>
              {one}
            </ActionButton>
          ))}
        </Flex>
        <Input.Search
          aria-label="其他人"
          placeholder="其他人：写下姓名和关系"
          enterButton="登记"
          maxLength={50}
          onSearch={(typed) => void leaveWith(typed)}
        />
      </div>
    </Dialog>
  );
}

/** Notes that a child who is here has been collected, or takes that back. */
export function DepartureLink({
  presence,
  ...child
}: DepartureProps & { presence: Presence }): ReactNode {
  const undo = useCommand(callsFor(child.whose).undoDeparture);
  if (presence === 'gone')
    return (
      <ActionLink size="small" onClick={() => undo(child.whose)}>
        撤销离校
      </ActionLink>
    );
  return (
    presence === 'here' && (
      <DialogLink size="small" dialog={<DepartureDialog {...child} />}>
        接走
      </DialogLink>
    )
  );
}

function DoorNoteDialog({ studentId, name }: Child): ReactNode {
  const stored = useRead(checkIn.doorNote, { studentId }).current;
  if (!stored) return null;
  const { careNote, collectors, cardNo } = stored;
  return (
    <SettingsDialog
      title={`${name}的接送与注意事项`}
      width={520}
      endpoint={checkIn.editDoorNote}
      recordId={studentId}
      stored={{ careNote, collectors, cardNo }}
      toInput={(values, base) => ({ ...changedFields(values, base), studentId })}
    >
      <Field name="careNote" label="注意事项" placeholder="如过敏、用药。每次签到都会提醒" />
      <Field
        name="collectors"
        label="其他可接的人"
        placeholder="档案里的家长不必再写。几个人用顿号隔开"
      />
      <Field name="cardNo" label="卡号">
        <Input className={TAKES_CARDS} placeholder="已有的卡，在这里刷一下；卡丢了就清空" />
      </Field>
      <div>
        <CardsButton studentId={studentId} />
      </div>
    </SettingsDialog>
  );
}

export function DoorNoteButton(child: Child): ReactNode {
  return (
    <DialogButton access={checkIn.editDoorNote.access} dialog={<DoorNoteDialog {...child} />}>
      接送与卡
    </DialogButton>
  );
}

export function DoorNoteLink(child: Child): ReactNode {
  return (
    <DialogLink
      size="small"
      access={checkIn.editDoorNote.access}
      dialog={<DoorNoteDialog {...child} />}
    >
      接送与卡
    </DialogLink>
  );
}
