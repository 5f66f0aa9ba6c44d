import { Flex, Form, Radio, Tag, Typography } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { ClassState, limits } from '@shared/platform';
import { classes, type Class } from '@shared/teaching';
import { enrolments } from '@shared/desk';
import { useRead } from '@kit/api';
import { SearchSelect, type Choice, type ChoiceProps } from '@kit/controls';
import { Field } from '@kit/form';
import { INSTANT_SEARCH_MS } from '@kit/hooks';
import { ClassStateTag, describeClass, describeHeld, freePlacesOf } from '@features/teaching';

const UNFINISHED = [ClassState.notStarted, ClassState.started].join();

const labelOf = (row: Class): string => `${row.className}　${describeClass(row)}`;

function toChoice(row: Class, isMember: boolean): Choice<Class> {
  const free = freePlacesOf(row);
  const places =
    free > 0 ? (
      <Tag>
        余 {free}
        {describeHeld(row)}
      </Tag>
    ) : (
      <Tag color="error">已满</Tag>
    );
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

interface PickerProps extends Omit<ChoiceProps, 'value' | 'onChange'> {
  joinedIds: string[];
  target: Class | undefined;
  schoolId: string | null | undefined;
  onChosen: (row: Class) => void;
}

/** A full class can be picked only for a student who already has a place in it. */
export function ClassPicker({
  joinedIds,
  target,
  schoolId,
  onChosen,
  ...select
}: PickerProps): ReactNode {
  return (
    <SearchSelect
      showAction={target ? undefined : ['focus']}
      placeholder="班级或课程名称、拼音"
      {...select}
      delayMs={INSTANT_SEARCH_MS}
      listHeight={330}
      known={target && labelOf(target)}
      whenNone="没有可报的班级。请换个词，或先到“班级管理”开班"
      endpoint={classes.list}
      toInput={(keyword) => ({
        keyword,
        schoolId: schoolId ?? undefined,
        classState: UNFINISHED,
        column: 'startClassTime',
        pageSize: limits.selectOptions,
      })}
      toChoices={({ records }) => records.map((row) => toChoice(row, joinedIds.includes(row.id)))}
      onPick={({ row }) => row && onChosen(row)}
    />
  );
}

interface PlaceProps {
  /** The packs and cards that can pay for the class, held or being bought. */
  names: string[];
  isMember: boolean;
  /** The child has bought this class's own lessons before. */
  isRenewal: boolean;
}

/** Whoever has a pack for the class most often wants only the place. Mount it only while there is one. */
export function PlaceOrLessons({ names, isMember, isRenewal }: PlaceProps): ReactNode {
  const form = Form.useFormInstance();
  useEffect(() => {
    form.setFieldValue(['charge', 'isPlaceOnly'], !isRenewal);
    return () => form.setFieldValue(['charge', 'isPlaceOnly'], undefined);
  }, [form, isRenewal]);
  const options = [
    { value: true, label: `${isMember ? '继续' : '只占名额，'}用${names.join('；')}` },
    { value: false, label: '另买本班的课' },
  ];
  return (
    <Field name={['charge', 'isPlaceOnly']} span="wide">
      <Radio.Group aria-label="怎样付这个班的课" options={options} />
    </Field>
  );
}
