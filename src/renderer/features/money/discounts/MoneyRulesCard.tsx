import { Card, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { formatYuan } from '@shared/platform';
import { moneyRules, RECENT_REFUND_DAYS, refundPolicies, type MoneyRules } from '@shared/money';
import { useRead } from '@kit/api';
import { ActionButton, CodeSelect, MoneyInput, NumberInput, TimeInput } from '@kit/controls';
import { Loaded } from '@kit/display';
import { Field, SettingsDialog } from '@kit/form';
import { DetailList } from '@kit/page';

const RuleField = Field<keyof MoneyRules>;

const whenExceeded = [
  { value: false, label: '提醒，并记入日志' },
  { value: true, label: '须由校长填写原因' },
];

function RulesEditor({ rules, onClose }: { rules: MoneyRules; onClose: () => void }): ReactNode {
  return (
    <SettingsDialog
      title="收退费规则"
      columns={3}
      endpoint={moneyRules.edit}
      stored={rules}
      onClose={onClose}
    >
      <RuleField name="refundPolicy" label="退费算法" span="wide" tooltip="只对以后的收费生效。">
        <CodeSelect known={refundPolicies} />
      </RuleField>
      <RuleField name="approvalAbove" label="退费超过多少须审批" required as={MoneyInput} />
      <RuleField name="refundDaysBefore" label="开课前退费期限" required>
        <NumberInput suffix="天" />
      </RuleField>
      <RuleField name="refundDaysAfter" label="开课后退费期限" required>
        <NumberInput suffix="天" />
      </RuleField>
      <RuleField name="maxAmount" label="一次收费最多" required as={MoneyInput} />
      <RuleField name="maxMonths" label="一次收费的时间跨度" required>
        <NumberInput suffix="个月" />
      </RuleField>
      <RuleField name="maxPeriods" label="一次收费的课时（45 分钟）" required>
        <NumberInput suffix="课时" />
      </RuleField>
      <RuleField name="needsOverride" label="收费超出限额时" span="wide">
        <Radio.Group options={whenExceeded} />
      </RuleField>
      <RuleField name="latestEnd" label="线下最晚下课" required as={TimeInput} />
      <RuleField name="latestEndOnline" label="线上最晚下课" required as={TimeInput} />
    </SettingsDialog>
  );
}

export function MoneyRulesCard(): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  const edit = (
    <ActionButton size="small" access={moneyRules.edit.access} onClick={() => setIsEditing(true)}>
      修改规则
    </ActionButton>
  );
  return (
    <Card size="small" title="收退费规则" extra={edit}>
      <Loaded reading={useRead(moneyRules.get, {})}>
        {(rules) => (
          <>
            <DetailList
              details={[
                ['退费算法', refundPolicies[rules.refundPolicy]],
                [
                  '退费审批',
                  `一个家庭 ${RECENT_REFUND_DAYS} 天内合计超过 ${formatYuan(rules.approvalAbove)} 元`,
                ],
                [
                  '退费期限',
                  `开课前 ${rules.refundDaysBefore} 天，开课后 ${rules.refundDaysAfter} 天`,
                ],
                [
                  '一次收费',
                  `${rules.maxMonths} 个月、${rules.maxPeriods} 课时、${formatYuan(rules.maxAmount)} 元以内`,
                ],
                ['超出限额', whenExceeded[Number(rules.needsOverride)]?.label],
                ['最晚下课', `线下 ${rules.latestEnd}，线上 ${rules.latestEndOnline}`],
              ]}
            />
            {isEditing && <RulesEditor rules={rules} onClose={() => setIsEditing(false)} />}
          </>
        )}
      </Loaded>
    </Card>
  );
}
