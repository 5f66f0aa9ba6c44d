import { Form, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { labelOf, limits } from '@shared/platform';
import {
  ABSENT,
  awards,
  describeChange,
  grades,
  GradeState,
  type CorrectionEffect,
  type GradeRow,
} from '@shared/exams';
import { useRead } from '@kit/api';
import { numberIn, NumberInput, SearchSelect, type Typed } from '@kit/controls';
import { Note } from '@kit/display';
import { CatchUp, Field, FormDialog, useHoldForm, type Values } from '@kit/form';
import { INSTANT_SEARCH_MS, useDebounced } from '@kit/hooks';
import { CANDIDATE_SEARCH } from '../candidates/parts';
import type { ExamProps } from '../sittings/parts';

type Props = ExamProps & { row?: GradeRow; onClose: () => void };

const valuesOf = ({ id, version, mark, extraScore }: GradeRow): Values => ({
  id,
  version,
  score: mark,
  extraScore,
});

/** Adds a grade, edits one, or once they are published, corrects one. */
export function GradeDialog({ exam, row, onClose }: Props): ReactNode {
  const isCorrection = exam.publishTime !== null;
  const endpoint = row ? (isCorrection ? grades.correct : grades.edit) : grades.add;
  const [base, setBase] = useState(row ? valuesOf(row) : { examinationId: exam.id });
  const { current, failure } = useRead(grades.get, row ? { id: row.id } : null, {
    quiet: true,
    uncached: true,
  });
  const action = isCorrection ? '更正成绩' : '录入成绩';

  return (
    <FormDialog
      title={row ? `${action}：${row.studentName}（${row.examinationNumber}）` : action}
      width={600}
      columns={2}
      endpoint={endpoint}
      initialValues={base}
      onClose={onClose}
    >
      {row ? (
        <CatchUp
          recordId={row.id}
          base={base}
          latest={current && valuesOf(current)}
          failure={failure}
          merging={{ parts: [['score', 'extraScore']] }}
          onCaughtUp={setBase}
        />
      ) : (
        <CandidateField exam={exam} />
      )}
      <Field name="score" label="成绩" required>
        <NumberInput placeholder={`分数，或填“${ABSENT}”`} suffix={`/ ${exam.fullMark}`} />
      </Field>
      <Field name="extraScore" label="附加分">
        <NumberInput disabled={exam.maxExtraScore === 0} suffix={`/ ${exam.maxExtraScore}`} />
      </Field>
      {row && isCorrection && (
        <>
          <Field name="reason" label="更正原因" required span="wide" />
          <CorrectionPreview row={current ?? row} />
        </>
      )}
    </FormDialog>
  );
}

function CandidateField({ exam }: ExamProps): ReactNode {
  const ungraded = {
    examinationId: exam.id,
    gradeState: GradeState.missing,
    pageSize: limits.selectOptions,
  };
  return (
    <Field name="studentId" label="考生" required span="wide">
      <SearchSelect
        placeholder={CANDIDATE_SEARCH}
        delayMs={INSTANT_SEARCH_MS}
        whenNone="没有这样的考生，或者已经录过成绩"
        endpoint={grades.list}
        toInput={(keyword) => ({ ...ungraded, keyword })}
        toChoices={({ records }) =>
          records.map((row) => ({
            value: row.studentId,
            label: `${row.studentName}　${row.examinationNumber} · ${row.schoolName}`,
          }))
        }
      />
    </Field>
  );
}

/** The same for a number as typed and as tidied, so that leaving a box asks nothing again. */
const meaningOf = (typed: Typed): Typed => numberIn(typed) ?? (typed || null);

function CorrectionPreview({ row }: { row: GradeRow }): ReactNode {
  const score = meaningOf(Form.useWatch<Typed>('score'));
  const extraScore = meaningOf(Form.useWatch<Typed>('extraScore'));
  const typed = `${score} ${extraScore}`;
  const isSettled = useDebounced(typed, INSTANT_SEARCH_MS) === typed;
  const input = { id: row.id, score: score ?? '', extraScore };
  const isChanged = score !== row.mark || extraScore !== row.extraScore;
  const isWanted = isChanged && grades.previewCorrection.input.safeParse(input).success;
  const { current, failure } = useRead(
    grades.previewCorrection,
    isWanted && isSettled ? input : null,
    { quiet: true },
  );
  useHoldForm(isWanted && !current && !failure ? '正在计算影响，请看过再保存' : undefined);

  if (!isWanted) return null;
  if (failure) return <Note type="error" title={failure.message} />;
  return current && <Effect {...current} />;
}

function Effect({ awardBefore, awardAfter, othersMoved, shipments }: CorrectionEffect): ReactNode {
  const nameOf = (award: number | null): string => labelOf(awards, award) ?? '没有成绩';
  const own =
    awardBefore === awardAfter
      ? '奖项不变'
      : `奖项由“${nameOf(awardBefore)}”变为“${nameOf(awardAfter)}”`;
  const others = othersMoved > 0 ? `；分数线随之变动，另有 ${othersMoved} 人的奖项改变` : '';
  const lines = shipments.map(({ id, schoolName, company, orderNumber, change }) => (
    <div key={id}>
      {schoolName}：{describeChange(change)}
      <Typography.Text type={orderNumber ? 'danger' : 'secondary'}>
        {orderNumber ? `（已寄出，${company ?? '单号'} ${orderNumber}）` : '（还没有寄出）'}
      </Typography.Text>
    </div>
  ));
  return (
    <Note
      type={lines.length > 0 || others ? 'warning' : 'info'}
      title={own + others}
      description={lines.length > 0 ? lines : '不影响任何校区的奖品。'}
    />
  );
}
