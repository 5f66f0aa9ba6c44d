import { Button, Flex, Form, Input, InputNumber, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { candidates, type Candidate } from '@shared/contract/candidates';
import { limits } from '@shared/limits';
import { placesOf } from '@shared/rules/exam-rooms';
import { z } from '@shared/zod';
import { readStored, writeStored } from '../../app/host/local-storage';
import { useFetch } from '../../kit/api/use-command';
import { Dialog } from '../../kit/Dialog';
import type { List } from '../../kit/list/use-list';
import type { PrintDocument } from '../../kit/print/sheet';
import type { ExamProps } from '../exams/parts';
import { candidateList, type Seated } from './candidate-list';
import { PrintCandidates } from './PrintCandidates';
import { tickets } from './tickets';

const NOTICE_LENGTH = 80;

const Arrangement = z
  .object({ roomSize: z.int().positive().nullable(), time: z.string(), notice: z.string() })
  .partial();
type Arrangement = z.infer<typeof Arrangement>;

/** Kept at this desk, so that a ticket printed again another day agrees with the rest. */
function useArrangement(examId: string): [Arrangement, (changed: Arrangement) => void] {
  const key = `exam-day:${examId}`;
  const [arrangement, setArrangement] = useState(() => readStored(key, Arrangement) ?? {});

  function change(changed: Arrangement): void {
    setArrangement(changed);
    writeStored(key, changed);
  }
  return [arrangement, change];
}

/** The sign-in lists and admission tickets, with rooms and seats if wanted. */
export function ExamDayPrints({ exam, list }: ExamProps & { list: List<Candidate> }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const [arrangement, setArrangement] = useArrangement(exam.id);
  const fetchOnce = useFetch();

  /** Places are counted over a whole campus, so that one ticket printed again keeps its seat. */
  async function seat(rows: Candidate[]): Promise<Seated[] | undefined> {
    const { roomSize } = arrangement;
    if (!roomSize) return rows;
    const everyone: Candidate[] = [];
    for (const schoolId of new Set(rows.map((row) => row.schoolId))) {
      const search = { examinationId: exam.id, schoolId, pageSize: limits.pageSize };
      const page = await fetchOnce(candidates.list, search);
      if (!page) return undefined;
      everyone.push(...page.records);
    }
    const places = placesOf(everyone, roomSize);
    const wanted = new Set(rows.map(({ id }) => id));
    return everyone
      .filter(({ id }) => wanted.has(id))
      .map((row) => Object.assign({ place: places.get(row.id) }, row));
  }

  const printer = (
    label: string,
    most: number,
    draw: (rows: Seated[]) => PrintDocument,
  ): ReactNode => (
    <PrintCandidates
      type="primary"
      endpoint={candidates.list}
      list={list}
      most={most}
      toDocument={(rows) => seat(rows).then((seated) => seated && draw(seated))}
    >
      {label}
    </PrintCandidates>
  );
  const count = list.selection.length;

  return (
    <>
      <Button onClick={() => setIsOpen(true)}>名单与准考证</Button>
      {isOpen && (
        <Dialog title="名单与准考证" width={560} onClose={() => setIsOpen(false)}>
          <Form<Arrangement>
            name="exam-day"
            className="form-grid"
            style={{ '--columns': 2 }}
            layout="vertical"
            initialValues={arrangement}
            onValuesChange={(_changed, values) => setArrangement(values)}
          >
            <Form.Item name="roomSize" label="每个考场人数">
              <InputNumber
                style={{ width: '100%' }}
                min={1}
                max={limits.classSize}
                precision={0}
                placeholder="不分考场"
              />
            </Form.Item>
            <Form.Item name="time" label="考试时间">
              <Input maxLength={20} placeholder="如 9:00–10:30" />
            </Form.Item>
            <Form.Item className="wide" name="notice" label="准考证上的须知">
              <Input maxLength={NOTICE_LENGTH} placeholder="如 请提前 15 分钟到场，自带文具" />
            </Form.Item>
          </Form>
          <Typography.Paragraph type="secondary">
            {count > 0 ? `打印已选择的 ${count} 人。` : `打印列表里的全部 ${list.total} 人。`}
            考场和座号按考号排：补报不影响已排的座号；有人取消报名后，请重新打印该校区的。
          </Typography.Paragraph>
          <Flex justify="end" gap={8}>
            {printer('打印名单', limits.pageSize, (rows) => candidateList(exam, rows))}
            {printer('打印准考证', limits.printedPages, (rows) => tickets(exam, rows, arrangement))}
          </Flex>
        </Dialog>
      )}
    </>
  );
}
