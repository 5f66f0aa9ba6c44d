import { Flex, Tag, Typography } from 'antd';
import type { ReactNode } from 'react';
import { ClassState, limits } from '@shared/platform';
import { classes, type Class } from '@shared/teaching';
import type { Charge } from '@shared/money';
import { enrolments } from '@shared/desk';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { SearchSelect, type Choice } from '@kit/controls';
import { Note } from '@kit/display';
import { Field } from '@kit/form';
import { INSTANT_SEARCH_MS } from '@kit/hooks';
import { ClassStateTag, describeClass, freePlacesOf } from '@features/teaching';

const UNFINISHED = [ClassState.notStarted, ClassState.started].join();

const labelOf = (row: Class): string => `${row.className}　${describeClass(row)}`;

function toChoice(row: Class, isMember: boolean): Choice<Class> {
  const free = freePlacesOf(row);
  const places = free > 0 ? <Tag>余 {free}</Tag> : <Tag color="error">已满</Tag>;
  const detail = (
    <Flex gap={8} align="center">
      {row.className}
      <Typography.Text type="secondary" ellipsis style={{ flex: 1 }}>
        {describeClass(row)}
      </Typography.Text>
      <ClassStateTag {...row} />
      {isMember ? <Tag color="warning">已在班</Tag> : places}
    </Flex>
  );
  return { value: row.id, label: labelOf(row), detail, row, disabled: free <= 0 && !isMember };
}

/** The ids of the student's unfinished classes, once they are known. */
export function useJoinedClasses(studentId: string | undefined): string[] | undefined {
  const query = studentId ? { studentId, classState: UNFINISHED, pageSize: limits.pageSize } : null;
  return useRead(enrolments.classesOfStudent, query).current?.records.map(({ id }) => id);
}

interface Props {
  joinedIds: string[];
  target: Class | undefined;
  earlierCharge: Charge | undefined;
  autoFocus: boolean;
  onChosen: (row: Class) => void;
}

/** A full class can be picked only for a student who already has a place in it. */
export function ClassChoice({
  joinedIds,
  target,
  earlierCharge,
  autoFocus,
  onChosen,
}: Props): ReactNode {
  const { campusId } = useSession();

  return (
    <>
      <Field name="classId" label="班级" required span="wide">
        <SearchSelect
          autoFocus={autoFocus}
          showAction={target ? undefined : ['focus']}
          placeholder="班级或课程名称、拼音"
          delayMs={INSTANT_SEARCH_MS}
          listHeight={330}
          known={target && labelOf(target)}
          whenNone="没有可报的班级。请换个词，或先到“班级管理”开班"
          endpoint={classes.list}
          toInput={(keyword) => ({
            keyword,
            schoolId: campusId,
            classState: UNFINISHED,
            column: 'startClassTime',
            pageSize: limits.selectOptions,
          })}
          toChoices={({ records }) =>
            records.map((row) => toChoice(row, joinedIds.includes(row.id)))
          }
          onPick={({ row }) => row && onChosen(row)}
        />
      </Field>
      {earlierCharge && (
        <Note
          type="warning"
          title={`该学员 ${earlierCharge.chargeTime} 已在这个班买过 ${earlierCharge.lessonNumber} 节课（${earlierCharge.serialNumber}）。本次是续费，会再买新的课节，不冲抵欠费。`}
        />
      )}
    </>
  );
}
