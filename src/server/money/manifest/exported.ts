import { sql, type RawBuilder } from 'kysely';
import {
  changeKinds,
  chargeKinds,
  chargeOrigins,
  itemKinds,
  payWays,
  postingKinds,
  refundCauses,
  refundPolicies,
  requestStatuses,
} from '@shared/money';
import {
  inPoints,
  inYuan,
  listing,
  lookUp,
  naming,
  withheld,
  yesOrNo,
  type AreaExport,
  type Heading,
} from '@server/platform';

const { working } = withheld;

/** Only a pack's size is kept in hundredths. */
const sized = (label: string, column: string, kind: RawBuilder<unknown>): Heading => ({
  ...inPoints(`${label}（节、课时或天）`),
  from: sql`${sql.ref(column)} * case when ${kind} = 'pack' then 1 else 100 end`,
});

const sizeIn = (table: string, label: string, column = 'size'): Heading =>
  sized(label, column, lookUp('charge', 'kind', `${table}.chargeId`));

export const moneyExport: AreaExport = {
  folder: '收费',
  needs: 'charge:export',
  columns: {
    amount: inYuan('金额'),
    serialNumber: '单号',
    businessDay: '入账日期',
    tradeNo: '交易单号',
    orderNo: '商户单号',
    cause: { label: '退费原因', codes: refundCauses },
    refundPolicy: { label: '退费算法', codes: refundPolicies },
    organisationName: '单据上的机构',
    campusName: '单据上的校区',
    studentName: '单据上的学员',
    cashierName: '单据上的经办人',
    cashierId: naming('经办人', 'account'),
    deciderId: naming('处理人', 'account'),
    chargeId: naming('收费', 'charge'),
    orderId: naming('订单', 'saleOrder'),
    productId: naming('商品', 'product'),
    saleId: naming('物品', 'sale'),
    receiptId: naming('收据', 'receipt'),
    refundId: naming('退费单', 'refund'),
    otherCampusId: naming('对方校区', 'department'),
  },
  tables: {
    charge: {
      knownBy: ['serialNumber', 'name'],
      columns: {
        kind: { label: '类型', codes: chargeKinds },
        courseIds: naming('适用课程', 'course'),
        campusIds: naming('适用校区', 'department'),
        isShared: yesOrNo('家庭共用'),
        startsOnUse: yesOrNo('首次上课起算'),
        startDate: '开始日期',
        lessonNumber: sized('数量', 'lessonNumber', sql`kind`),
        giftSize: sized('赠送', 'giftSize', sql`kind`),
        origin: { label: '来源', codes: chargeOrigins },
        closeTime: '结算时间',
        nextChargeId: naming('转往', 'charge'),
      },
    },
    chargeChange: {
      columns: {
        kind: { label: '变更', codes: changeKinds },
        size: sizeIn('chargeChange', '减少'),
      },
    },
    posting: {
      needs: 'report:export',
      knownBy: ['businessDay', 'kind', 'amount'],
      columns: {
        kind: { label: '类型', codes: postingKinds },
        payName: '当时的账户名',
        openingId: '期初余额的记录号',
        correctsId: '所更正的记录号',
      },
    },
    lessonUse: {
      title: '课消',
      needs: 'report:export',
      columns: {
        lessons: '节数',
        size: sizeIn('lessonUse', '消耗'),
        turn: working,
        part: working,
      },
    },
    refund: {
      needs: 'refund:export',
      columns: {
        pastNumber: sizeIn('refund', '已用', 'pastNumber'),
        leftSize: sizeIn('refund', '退前剩余', 'leftSize'),
        size: sizeIn('refund', '退掉'),
        practicalAmount: inYuan('已缴'),
        coursePastAmount: inYuan('已消金额'),
        residueAmount: inYuan('剩余金额'),
      },
    },
    refundRequest: {
      needs: 'refund:export',
      columns: {
        size: sizeIn('refundRequest', '退掉'),
        status: { label: '状态', codes: requestStatuses },
        requesterId: naming('申请人', 'account'),
        dueDate: '退款期限',
      },
    },
    discount: { needs: 'discount:list' },
    dayClose: { needs: 'report:export', columns: { closerId: naming('日结人', 'account') } },
    monthLock: { needs: 'monthEnd:list' },
    product: {
      needs: 'product:export',
      columns: {
        prices: listing<Record<string, number>>('各校区的价格', (prices) =>
          Object.entries(prices).flatMap(([id, price]) => [
            [naming('校区', 'department'), id],
            [inYuan('价格'), price],
          ]),
        ),
      },
    },
    payAccount: { needs: 'payAccount:list' },
    stockMove: { title: '出入库', needs: 'stock:export', columns: { turn: working } },
    sale: {
      title: '售出的物品与充值',
      knownBy: ['name'],
      columns: {
        kind: { label: '类型', codes: itemKinds },
        unitPrice: inYuan('单价'),
        quantity: '数量',
      },
    },
    receipt: {
      columns: {
        dueAmount: inYuan('应收'),
        arrearsAmount: inYuan('欠费'),
        className: '班级',
        courseName: '课程',
      },
    },
    codeTrade: {
      needs: 'codeTrade:list',
      columns: {
        newcomerName: '新学员姓名',
        merchantId: '商户号',
        way: { label: '方式', codes: payWays },
        summary: '内容',
        trouble: '最近的故障',
        paymentId: naming('原收款', 'codeTrade'),
        expireTime: '付款期限',
        link: withheld.secret,
        fields: working,
        call: working,
        formId: working,
        requestId: working,
        dueTime: working,
        claimTime: working,
      },
    },
  },
};
