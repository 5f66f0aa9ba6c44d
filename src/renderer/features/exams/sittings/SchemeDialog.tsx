import { Form, Input, Radio, Select, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { isSame, labelOf, limits, type Labels, type ResultOf } from '@shared/platform';
import {
  awardBases,
  awards,
  AWARDS_BEST_FIRST,
  exams,
  materialUnits,
  meritLevels,
  MERITS_BEST_FIRST,
  type Scheme,
} from '@shared/exams';
import { confirmDiscard } from '@base/feedback';
import { useFetch, useRead } from '@kit/api';
import { CodeSelect, NumberInput, optionsOf } from '@kit/controls';
import { CatchUp, Field, FormDialog, Lines, type Values } from '@kit/form';
import type { ExamProps } from './parts';

const EARLIER_EXAMS = 30;

/** The form has a box for every step, whether it is given or not. */
function valuesOf({ awardBasis, prizes, materials, ...scheme }: Scheme): Values {
  const boxes = (order: readonly number[], steps: Scheme['awards']): object[] =>
    order.map((code) => steps.find((step) => step.code === code) ?? { code, threshold: null });
  return {
    awardBasis,
    awards: boxes(AWARDS_BEST_FIRST, scheme.awards),
    merits: boxes(MERITS_BEST_FIRST, scheme.merits),
    prizes,
    materials,
  };
}

type Props = ExamProps;

export function SchemeDialog(props: Props): ReactNode {
  const { data: scheme } = useRead(exams.scheme, { id: props.exam.id }, { uncached: true });
  return scheme && <SchemeForm {...props} scheme={scheme} />;
}

function SchemeForm({
  exam,
  scheme,
}: Props & { scheme: ResultOf<typeof exams.scheme> }): ReactNode {
  const { id } = exam;
  const isLocked = exam.publishTime !== null;
  const latest = { ...valuesOf(scheme), version: scheme.version };
  const [base, setBase] = useState<Values>(latest);
  // Published meanwhile, the rules can no longer be changed, even by what was typed before.
  const lockedRules = (): Values => {
    const { prizes: _prizes, materials: _materials, ...rules } = base;
    return isLocked ? rules : {};
  };

  return (
    <FormDialog
      title="奖项与物料"
      width={960}
      columns={5}
      endpoint={exams.setScheme}
      initialValues={base}
      toInput={(values) => ({ ...values, ...lockedRules(), id, version: base['version'] })}
    >
      <CatchUp
        recordId={id}
        base={base}
        latest={latest}
        // An award's threshold means nothing apart from its basis.
        merging={{ parts: [['awardBasis', 'awards']] }}
        onCaughtUp={setBase}
      />
      <Rules examId={id} isLocked={isLocked} />
      <div className="wide">
        <PrizeLines />
        <MaterialLines />
      </div>
    </FormDialog>
  );
}

function Rules({ examId, isLocked }: { examId: string; isLocked: boolean }): ReactNode {
  const isShare = Form.useWatch<string>('awardBasis') === 'share';
  const steps = (
    list: string,
    order: readonly number[],
    names: Labels,
    prefix: string,
    suffix: string,
  ): ReactNode =>
    order.map((code, at) => (
      <Field key={code} name={[list, at, 'threshold']} label={labelOf(names, code)}>
        <NumberInput disabled={isLocked} prefix={prefix} suffix={suffix} placeholder="不设" />
      </Field>
    ));

  return (
    <>
      <Field name="awardBasis" label="评奖方式" span="double">
        <Radio.Group disabled={isLocked} options={optionsOf(awardBases)} />
      </Field>
      {!isLocked && <CopyEarlier examId={examId} />}
      <Typography.Paragraph className="wide" type="secondary">
        {isLocked && '成绩已发布，只能改奖品和物料。'}
        {isShare
          ? '比例从第一名算起，包含更高的奖项；所有校区一起排名，同分的都得较高的奖。'
          : '成绩加附加分达到分数线即获奖。'}
        特优校区按获奖人数占报名人数的比例评定。
      </Typography.Paragraph>
      {steps('awards', AWARDS_BEST_FIRST, awards, isShare ? '前' : '≥', isShare ? '%' : '分')}
      {steps('merits', MERITS_BEST_FIRST, meritLevels, '获奖率 ≥', '%')}
    </>
  );
}

function CopyEarlier({ examId }: { examId: string }): ReactNode {
  const form = Form.useFormInstance();
  const fetchOnce = useFetch();
  const [source, setSource] = useState<{ id?: string; values: unknown }>(() => ({
    values: form.getFieldsValue(true),
  }));
  const others = useRead(exams.list, { pageSize: EARLIER_EXAMS }).data?.records.filter(
    ({ id }) => id !== examId,
  );

  async function copy(id: string): Promise<void> {
    const hasTyped = !isSame(form.getFieldsValue(true), source.values);
    if (hasTyped && !(await confirmDiscard('照搬'))) return;
    const scheme = await fetchOnce(exams.scheme, { id });
    if (!scheme) return;
    // Whole lists: `setFieldsValue` would merge them with the rows that are there.
    for (const [name, value] of Object.entries(valuesOf(scheme))) form.setFieldValue(name, value);
    setSource({ id, values: form.getFieldsValue(true) });
  }

  if (!others?.length) return null;
  return (
    <Form.Item className="double" label="照搬另一场考试的设置">
      <Select
        aria-label="照搬另一场考试的设置"
        value={source.id}
        options={others.map(({ id, examinationName }) => ({ value: id, label: examinationName }))}
        onChange={(id) => void copy(id)}
      />
    </Form.Item>
  );
}

const lineCount = { minimum: 0, maximum: limits.examItems };

function PrizeLines(): ReactNode {
  return (
    <Lines
      {...lineCount}
      path={['prizes']}
      title="奖品"
      addText="添加奖品"
      newLine={() => ({ award: 1, quantity: 1 })}
    >
      {(at, isAdded) => (
        <>
          <Field {...at('award')}>
            <CodeSelect aria-label="奖项" known={awards} />
          </Field>
          <Field {...at('name')}>
            <Input aria-label="奖品名称" placeholder="奖品名称" autoFocus={isAdded} />
          </Field>
          <Field {...at('quantity')}>
            <NumberInput aria-label="每人件数" prefix="每人" suffix="件" />
          </Field>
        </>
      )}
    </Lines>
  );
}

function MaterialLines(): ReactNode {
  return (
    <Lines
      {...lineCount}
      path={['materials']}
      title="物料"
      addText="添加物料"
      columns={6}
      newLine={() => ({ per: 'student', quantity: 1 })}
    >
      {(at, isAdded) => (
        <>
          <Field {...at('per')}>
            <CodeSelect aria-label="计量方式" known={materialUnits} />
          </Field>
          <Field {...at('name')}>
            <Input aria-label="物料名称" placeholder="物料名称" autoFocus={isAdded} />
          </Field>
          <Field {...at('quantity')}>
            <NumberInput aria-label="物料数量" suffix="份" />
          </Field>
          <Field {...at('detail')}>
            <Input aria-label="规格" placeholder="规格" />
          </Field>
          <Field {...at('remark')}>
            <Input aria-label="物料备注" placeholder="备注" />
          </Field>
        </>
      )}
    </Lines>
  );
}
