import { sql } from 'kysely';
import { directionNames, matchBases, payGaps, payLineKinds } from '@shared/books';
import { inYuan, naming, withheld, yesOrNo, type AreaExport } from '@server/platform';

const { working } = withheld;

export const bookExport: AreaExport = {
  folder: '财务',
  needs: 'statement:list',
  columns: {
    payeeId: naming('员工', 'account'),
    statementId: naming('对账单', 'statement'),
    voucherId: '单据的记录号',
    matchId: '对账组',
  },
  tables: {
    expenseCategory: { needs: 'expense:export' },
    expense: {
      needs: 'expense:export',
      knownBy: ['day', 'categoryId'],
      columns: {
        isInDrawer: yesOrNo('经过钱箱'),
        isAutomatic: yesOrNo('自动记账'),
        takesBackId: naming('冲销的是', 'expense'),
      },
    },
    chartAccount: { title: '改过的会计科目', needs: 'voucher:list' },
    invoice: {
      needs: 'invoice:list',
      columns: { taxNo: '税号', sendTo: '发送到' },
    },
    payRule: { needs: 'pay:export' },
    payAdjustment: { needs: 'pay:export' },
    paySheet: { needs: 'pay:export', columns: { approverId: naming('审批人', 'account') } },
    payLine: {
      title: '工资明细',
      needs: 'pay:export',
      columns: {
        sheetId: naming('工资表', 'paySheet'),
        kind: { label: '类型', codes: payLineKinds },
        lessonNumber: '节次',
        working: '算法',
        gap: { label: '不计薪的原因', codes: payGaps },
        formerAmount: inYuan('此前已发'),
        formerWorking: '此前的算法',
        sourceId: working,
      },
    },
    statement: {
      columns: {
        covers: { label: '范围', codes: { ...directionNames, both: '收入和支出' } },
        layout: working,
      },
    },
    statementLine: {
      knownBy: ['time', 'amount'],
      columns: {
        time: '交易时间',
        cost: { ...inYuan('手续费和商家优惠'), from: sql`cost / 1000.0` },
        refundNo: '退款单号',
        payer: '对方',
        isShared: yesOrNo('多校区共用账户'),
        isByHand: yesOrNo('只能手工核对'),
      },
    },
    statementRepeat: {
      title: '重复出现的对账流水',
      columns: { lineId: naming('对账流水', 'statementLine') },
    },
    statementTie: {
      title: '已对账的收退款',
      columns: { basis: { label: '依据', codes: matchBases } },
    },
    statementFee: { title: '每天的手续费' },
  },
};
