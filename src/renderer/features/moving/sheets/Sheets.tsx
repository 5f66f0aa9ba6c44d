import { Card } from 'antd';
import { useState, type ReactNode } from 'react';
import { MoveSurvey, sheetKinds } from '@shared/moving';
import { Hint } from '@kit/display';
import { AddFiles } from './AddFiles';
import { SheetReading } from './SheetReading';
import { Counts } from './SheetRows';

export function Sheets({ survey }: { survey: MoveSurvey }): ReactNode {
  const given = survey.sheets.filter(({ source }) => source);
  const [chosenId, setChosenId] = useState<string>();
  const sheet = given.find(({ id }) => id === chosenId) ?? given[0];
  return (
    <div className="move-sheets">
      <Card size="small">
        <div className="stack">
          <AddFiles isCompact />
          {given.map((one) => (
            <button
              key={one.id}
              type="button"
              className="move-sheet"
              aria-current={one === sheet}
              onClick={() => setChosenId(one.id)}
            >
              <span>{one.name}</span>
              <span>
                <Hint>{one.kind && sheetKinds[one.kind]}</Hint> <Counts {...one} />
              </span>
            </button>
          ))}
        </div>
      </Card>
      {sheet?.source && (
        <Card size="small">
          <SheetReading
            key={sheet.id}
            sheet={sheet}
            source={sheet.source}
            campuses={survey.campuses}
            otherSheets={given.filter((one) => one !== sheet)}
          />
        </Card>
      )}
    </div>
  );
}
