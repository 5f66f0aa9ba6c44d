// Plain tables, so that the screen and the printed page show the very same thing.
import type { ReactNode } from 'react';
import { ellipsize, formatYuan } from '@shared/platform';
import { FIGURE_NAMES, figureTitles, Proof } from '@shared/moving';

type Compared = Proof['whole'];

export const figureText = (name: keyof typeof figureTitles | 'rowCount', value: number): string =>
  name === 'units' || name === 'rowCount' ? String(value) : formatYuan(value);

const COMPARED = { rowCount: '行数', ...figureTitles } as const;
const COMPARED_NAMES = ['rowCount', ...FIGURE_NAMES] as const;

function Pair({ file, ours }: Record<'file' | 'ours', string | number>): ReactNode {
  return (
    <>
      <td className="number">{file}</td>
      <td className={file === ours ? 'number' : 'number differs'}>
        {file !== ours && '≠ '}
        {ours}
      </td>
    </>
  );
}

function Pairs({ file, ours }: Compared): ReactNode {
  return COMPARED_NAMES.map((name) => (
    <Pair key={name} file={figureText(name, file[name])} ours={figureText(name, ours[name])} />
  ));
}

function Section({
  title,
  headings,
  children,
}: {
  title: string;
  headings: ReactNode;
  children: ReactNode[];
}): ReactNode {
  return (
    children.length > 0 && (
      <table className="proof">
        <caption>{title}</caption>
        <thead>{headings}</thead>
        <tbody>{children}</tbody>
      </table>
    )
  );
}

const headingRow = (texts: string[], numbers: string[], last?: string): ReactNode => (
  <tr>
    {texts.map((text) => (
      <th key={text}>{text}</th>
    ))}
    {numbers.map((text) => (
      <th key={text} className="number">
        {text}
      </th>
    ))}
    {last && <th>{last}</th>}
  </tr>
);

export function ProofTables({ proof }: { proof: Proof }): ReactNode {
  const { lines, whole, totals, differences, sheets } = proof;
  const twoRows = (
    <>
      <tr>
        <th rowSpan={2}>校区</th>
        <th rowSpan={2}>课程</th>
        {COMPARED_NAMES.map((name) => (
          <th key={name} colSpan={2} className="pair">
            {COMPARED[name]}
          </th>
        ))}
      </tr>
      <tr>
        {COMPARED_NAMES.flatMap((name) =>
          ['表格', '本系统'].map((side) => (
            <th key={name + side} className="number">
              {side}
            </th>
          )),
        )}
      </tr>
    </>
  );
  return (
    <>
      <Section
        title="差异（表格比本系统多的）"
        headings={headingRow(['表格', '行', '名称'], Object.values(figureTitles), '原因')}
      >
        {differences.map(({ sheet, row, name, missing, reason }) => (
          <tr key={`${sheet} ${row} ${name}`}>
            <td>{sheet}</td>
            <td>{row}</td>
            <td className="name">{ellipsize(name, 12)}</td>
            {FIGURE_NAMES.map((figure) => (
              <td key={figure} className="number">
                {missing[figure] !== 0 && figureText(figure, missing[figure])}
              </td>
            ))}
            <td>{reason}</td>
          </tr>
        ))}
      </Section>
      <Section title="按校区和课程" headings={twoRows}>
        {(lines.length > 0 ? [{ campus: '合计', course: '', ...whole }, ...lines] : []).map(
          (line, at) => (
            <tr key={`${line.campus} ${line.course}`} className={at === 0 ? 'whole' : undefined}>
              <td>{line.campus}</td>
              <td>{line.course}</td>
              <Pairs {...line} />
            </tr>
          ),
        )}
      </Section>
      <Section
        title="表格自己的合计行"
        headings={headingRow(['表格', '行', '列'], ['合计行写的', '各行相加'])}
      >
        {totals.map(({ sheet, row, title, stated, summed }) => (
          <tr key={`${sheet} ${row} ${title}`}>
            <td>{sheet}</td>
            <td>{row}</td>
            <td>{title}</td>
            <Pair file={formatYuan(stated)} ours={formatYuan(summed)} />
          </tr>
        ))}
      </Section>
      <Section
        title="每张表的行数"
        headings={headingRow(['表格', '读作'], ['表格', '本系统'], '没有迁入的列')}
      >
        {sheets.map(({ name, kind, file, ours, ignored }) => (
          <tr key={name}>
            <td>{name}</td>
            <td>{kind}</td>
            <Pair file={file} ours={ours} />
            <td>{ignored.join('、')}</td>
          </tr>
        ))}
      </Section>
    </>
  );
}
