import { Card, Flex, Radio, Result, Select, Tabs } from 'antd';
import { partition } from 'es-toolkit';
import type { ReactNode } from 'react';
import { moves, MoveSurvey, subjects, UnknownName } from '@shared/moving';
import { useCommand } from '@kit/api';
import { Hint } from '@kit/display';
import { Counts, SheetRows } from './sheets/SheetRows';
/** What the sheets name that does not exist: whether it is a spelling of something, and how it will be created. */
export function NewNames({ id, survey }: { id: string; survey: MoveSurvey }): ReactNode {
  const [answer, amend] = [useCommand(moves.answer), useCommand(moves.amend)];
  const made = survey.sheets.filter(({ source }) => !source);
  const [doubtful, plain] = partition(survey.names, ({ near }) => near !== null);
  const reply = ({ subject, name }: UnknownName, meant: string): unknown =>
    answer({ id, subject, name, answer: meant });
  if (made.length + survey.names.length === 0)
    return (
      <Card>
        <Result status="success" title="表格里提到的名称都已经有了" />
      </Card>
    );

  const merging = plain.length > 0 && {
    key: 'merging',
    label: '改用已有的',
    children: (
      <div className="move-names">
        {plain.map((unknown) => (
          <label key={unknown.subject + unknown.name}>
            <span>
              {subjects[unknown.subject]}“{unknown.name}”
            </span>
            <Select
              size="small"
              showSearch
              value={unknown.answer ?? unknown.name}
              options={[...new Set([unknown.name, ...unknown.options])].map((value) => ({
                value,
                label: value === unknown.name ? '新建' : `就是“${value}”`,
              }))}
              onChange={(meant) => reply(unknown, meant)}
            />
          </label>
        ))}
      </div>
    ),
  };
  return (
    <>
      {doubtful.length > 0 && (
        <Card size="small" title="这些名称很像，是同一个吗？">
          <div className="stack">
            {doubtful.map((unknown) => (
              <Flex key={unknown.subject + unknown.name} gap={16} align="center">
                <Radio.Group
                  size="small"
                  optionType="button"
                  buttonStyle="solid"
                  value={unknown.answer}
                  options={[
                    { value: unknown.near, label: '是同一个' },
                    { value: unknown.name, label: '不是，另建' },
                  ]}
                  onChange={({ target }) => reply(unknown, target.value as string)}
                />
                <span className="as-typed">
                  {subjects[unknown.subject]}“{unknown.name}”（{unknown.rowCount} 行）和“
                  {unknown.near}”
                </span>
              </Flex>
            ))}
          </div>
        </Card>
      )}
      <Card
        size="small"
        title="表格里提到、系统里还没有的，会这样新建"
        extra={<Hint>表里没写的已按常见情况填上，点格子可以改</Hint>}
      >
        <Tabs
          size="small"
          destroyOnHidden
          items={[
            ...made.map((sheet) => ({
              key: sheet.id,
              label: (
                <>
                  {sheet.name.replace('将新建的', '')} <Counts {...sheet} />
                </>
              ),
              children: (
                <SheetRows
                  sheet={sheet}
                  matchings={[{ sheet: '', headerRow: 0, columns: {} }]}
                  onChange={({ corrections = [] }) => {
                    for (const { row, input, text } of corrections)
                      void amend({ id, rowKey: sheet.rowKeys[row - 1] ?? '', input, text });
                  }}
                />
              ),
            })),
            ...(merging ? [merging] : []),
          ]}
        />
      </Card>
    </>
  );
}
