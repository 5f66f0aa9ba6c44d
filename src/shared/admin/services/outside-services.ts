// Each entry gets its card, form, checks and storage from this declaration alone.
import type { Labels } from '@shared/platform';

export interface Setting {
  label: string;
  /** A secret is never sent back, and must be typed again when an address of its service changes. */
  kind: 'text' | 'address' | 'secret';
  choices?: Labels;
  /** What it must look like, and how to say so after its label. */
  shape?: { pattern: RegExp; rule: string };
  /** By default, 200. */
  maxLength?: number;
  /** What the form starts with. The server assumes nothing. */
  suggested?: string;
  hint?: string;
  /** Settings that name the same part of a service are all given, or all left blank to go without it. */
  optionalPart?: string;
}

type Site = 'familySite' | 'site';

/** A server whose staff login is open to the world serves the families' pages there too. */
export const FAMILY_SITES: readonly Site[] = ['familySite', 'site'];

export interface Service {
  title: string;
  purpose: string;
  /** What to do outside Campus Desk, shown until it is switched on. */
  steps?: readonly string[];
  settings: Readonly<Record<string, Setting>>;
  /** The server must then have a probe for it. `toPhone` asks for a number first. */
  test?: 'atOnce' | 'toPhone';
  /** The services whose address it can be called back at, the better first. */
  reachedAt?: readonly Site[];
  /** Why that public address will not do for it. */
  faultOfAddress?: (publicUrl: string | undefined) => string | undefined;
  /** Whoever chooses its address can sign in as anyone. */
  vouchesForStaff?: boolean;
}

const template = (notice: string): Setting => ({ label: `${notice}的模板 ID`, kind: 'text' });

/** A field's name gives its type, and some types can hold none of what a notice says. */
const fieldOtherThan = (types: string): string =>
  String.raw`((?!(number|amount|phone_number|car_number|symbol|${types})\d)[a-z_]+\d+|-)`;
const TEXT_FIELD = fieldOtherThan('time|date');
const TIME_FIELD = fieldOtherThan('name|phrase|letter|short_thing|const');
const fieldList = (last: string): RegExp =>
  new RegExp(`^${[TEXT_FIELD, TEXT_FIELD, TIME_FIELD, last].join(String.raw`\s*[,，]\s*`)}$`);

const templateFields = (notice: string, last = '地点'): Setting => ({
  label: `${notice}的字段`,
  kind: 'text',
  hint: `依次是学员、班级、时间、${last}`,
  shape: {
    pattern: fieldList(TEXT_FIELD),
    rule: `须依次填学员、班级、时间、${last}的字段名，且类型放得下这些内容，如 thing1,thing2,time3,thing4；模板里没有的填 -`,
  },
});

/** The last field is the news itself, whose figures any other type would cut or garble. */
const newsFields = (notice: string, last: string, second = '班级'): Setting => ({
  label: `${notice}的字段`,
  kind: 'text',
  hint: `依次是学员、${second}、时间、${last}`,
  shape: {
    pattern: fieldList(String.raw`thing\d+`),
    rule: `须依次填学员、${second}、时间、${last}的字段名，如 thing1,thing2,time3,thing4；最后一个须是 thing，前三个模板里没有的填 -`,
  },
});

export function wechatPortFault(publicUrl: string | undefined): string | undefined {
  const port = publicUrl && new URL(publicUrl).port;
  if (!port) return undefined;
  return `公网地址用的是 ${port} 端口，而微信只回调 80（http）和 443（https）端口，家长将无法绑定。请改用这两个端口，或从它们转发 /wx/callback。`;
}

/** With or without its BEGIN and END lines, whose breaks are lost when it is pasted. */
const rsaKey = (label: string, hint: string): Setting => ({
  label,
  kind: 'secret',
  hint,
  maxLength: 5000,
  shape: {
    pattern: /^(-----[A-Z ]+-----)?[A-Za-z\d+/= ]{300,}(-----[A-Z ]+-----)?$/,
    rule: '不完整，请粘贴它的全部内容',
  },
});

const familyPays: Setting = {
  label: '家长页面',
  kind: 'text',
  choices: { arrears: '可以补缴欠费', renewals: '可以补缴欠费和续费', nothing: '不能付款' },
  suggested: 'arrears',
};

const declared = {
  familySite: {
    title: '家长页面地址',
    purpose:
      '让家长在家也能打开家长页面、作业和报名表。启用后本机会多开一个端口，上面只有给家长的页面，没有员工登录。',
    steps: [
      '在一家内网穿透服务（如花生壳、cpolar）申请一个固定的 https 域名。要在微信里打开，域名须已备案。',
      '在保存数据的这台电脑上装它的客户端，把域名指向 127.0.0.1 和下面设置的端口。不要指向局域网共享的端口。',
      '点“设置”填入域名并启用，再点“测试”。这台电脑关机或休眠时，家长打不开。',
    ],
    settings: {
      publicUrl: { label: '家长用的网址', kind: 'address', hint: '如 https://jia.example.com' },
      port: {
        label: '本机端口',
        kind: 'text',
        suggested: '8744',
        shape: {
          pattern: /^([2-9]\d{3}|[1-5]\d{4}|6[0-4]\d{3})$/,
          rule: '须为 2000 到 64999 的整数',
        },
      },
    },
    test: 'atOnce',
  },
  site: {
    title: '公网地址',
    purpose:
      '员工从校区以外登录这台服务器所用的地址，统一身份认证需要它。只是给家长用的话，请改用“家长页面地址”，不必开放员工登录。',
    settings: {
      publicUrl: { label: '服务器地址', kind: 'address', hint: '如 https://desk.example.com' },
    },
    test: 'atOnce',
  },
  registration: {
    title: '自助注册',
    purpose: '新员工可以在登录页申请账号。总部在“员工管理”里批准之前，申请人不能登录。',
    settings: {},
  },
  sms: {
    title: '阿里云短信',
    purpose: '发送验证码，用于短信登录、找回密码和注册时核对手机号。',
    settings: {
      accessKeyId: { label: 'AccessKey ID', kind: 'secret' },
      accessKeySecret: { label: 'AccessKey Secret', kind: 'secret' },
      signName: { label: '短信签名', kind: 'text', hint: '已通过审核的签名' },
      templateCode: { label: '模板编号', kind: 'text', hint: '如 SMS_123456，变量名须为 code' },
      endpoint: { label: '接口地址', kind: 'address', suggested: 'https://dysmsapi.aliyuncs.com' },
    },
    test: 'toPhone',
    vouchesForStaff: true,
  },
  vod: {
    title: '阿里云视频点播',
    purpose:
      '启用后，桌面程序把新视频直接传到阿里云，不占本机构服务器的磁盘和带宽。播放域名须开启 HTTPS。不启用也能上传，视频保存在服务器上。',
    settings: {
      accessKeyId: { label: 'AccessKey ID', kind: 'secret' },
      accessKeySecret: { label: 'AccessKey Secret', kind: 'secret' },
      endpoint: {
        label: '接口地址',
        kind: 'address',
        suggested: 'https://vod.cn-shanghai.aliyuncs.com',
      },
    },
    test: 'atOnce',
  },
  cas: {
    title: '统一身份认证（CAS）',
    purpose: '员工用机构已有的统一账号登录。统一账号须与这里的登录账号相同。',
    settings: {
      serverUrl: { label: '认证地址', kind: 'address', hint: '如 https://sso.example.com/cas' },
      protocol: {
        label: '协议版本',
        kind: 'text',
        choices: { v3: 'CAS 3.0', v2: 'CAS 2.0' },
        suggested: 'v3',
      },
    },
    test: 'atOnce',
    reachedAt: ['site'],
    vouchesForStaff: true,
  },
  wechat: {
    title: '微信服务号',
    purpose:
      '家长扫码绑定后，可以收到开班、调课和上课通知；到校、离校、扣课、改期、续费和到期这几种，填了模板就自动发，后四种只在 8 点到 21 点发。请在公众平台把服务器地址设为“家长页面地址/wx/callback”，并选择安全模式。微信只回调 80 和 443 端口。',
    settings: {
      appId: { label: 'AppID', kind: 'text' },
      appSecret: { label: 'AppSecret', kind: 'secret' },
      callbackToken: { label: '令牌（Token）', kind: 'secret' },
      aesKey: {
        label: '消息加解密密钥',
        kind: 'secret',
        shape: { pattern: /^[A-Za-z\d]{43}$/, rule: '须为 43 位字母或数字' },
      },
      classBeginTemplate: template('开班通知'),
      classBeginFields: templateFields('开班通知'),
      classChangeTemplate: template('调课通知'),
      classChangeFields: templateFields('调课通知'),
      lessonBeginTemplate: template('上课通知'),
      lessonBeginFields: templateFields('上课通知'),
      arrivalTemplate: { ...template('到校通知'), hint: '留空则不发', optionalPart: 'arrival' },
      arrivalFields: { ...templateFields('到校通知'), optionalPart: 'arrival' },
      departureTemplate: { ...template('离校通知'), hint: '留空则不发', optionalPart: 'departure' },
      departureFields: { ...templateFields('离校通知', '接走的人'), optionalPart: 'departure' },
      lessonUsedTemplate: {
        ...template('扣课通知'),
        hint: '留空则不发',
        optionalPart: 'lessonUsed',
      },
      lessonUsedFields: { ...newsFields('扣课通知', '扣课'), optionalPart: 'lessonUsed' },
      timeChangeTemplate: {
        ...template('改期通知'),
        hint: '留空则不发',
        optionalPart: 'timeChange',
      },
      timeChangeFields: { ...newsFields('改期通知', '说明'), optionalPart: 'timeChange' },
      lowBalanceTemplate: {
        ...template('续费提醒'),
        hint: '留空则不发',
        optionalPart: 'lowBalance',
      },
      lowBalanceFields: { ...newsFields('续费提醒', '剩余'), optionalPart: 'lowBalance' },
      expiryTemplate: { ...template('到期提醒'), hint: '留空则不发', optionalPart: 'expiry' },
      expiryFields: { ...newsFields('到期提醒', '剩余', '商品'), optionalPart: 'expiry' },
      invitationTemplate: {
        ...template('续班邀请'),
        hint: '留空则不发',
        optionalPart: 'invitation',
      },
      invitationFields: { ...newsFields('续班邀请', '说明'), optionalPart: 'invitation' },
      endpoint: {
        label: '接口地址',
        kind: 'address',
        suggested: 'https://api.weixin.qq.com/cgi-bin',
      },
    },
    test: 'atOnce',
    reachedAt: FAMILY_SITES,
    faultOfAddress: wechatPortFault,
  },
  wechatPay: {
    title: '微信支付',
    purpose:
      '前台扫家长的付款码或出示二维码收款，家长也可以在家长页面付款，退费原路退回。钱记在内置的“微信”账户。不需要公网地址。',
    steps: [
      '在微信支付商户平台开通付款码支付（含撤销）和 Native 支付，并关联一个 AppID。',
      '在“账户中心 → API 安全”申请商户 API 证书，设置 APIv3 密钥，下载微信支付公钥。',
      '点“设置”填入，再点“测试”，然后实际收 0.01 元并退回。',
    ],
    settings: {
      merchantId: { label: '商户号', kind: 'text' },
      appId: { label: 'AppID', kind: 'text', hint: '有服务号的，填服务号的' },
      serial: { label: '商户证书序列号', kind: 'text' },
      publicKeyId: { label: '微信支付公钥 ID', kind: 'text', hint: 'PUB_KEY_ID_…' },
      privateKey: rsaKey('商户私钥', 'apiclient_key.pem 的内容'),
      publicKey: rsaKey('微信支付公钥', 'pub_key.pem 的内容'),
      apiKey: {
        label: 'APIv3 密钥',
        kind: 'secret',
        shape: { pattern: /^[!-~]{32}$/, rule: '须为 32 个字符' },
      },
      familyPays,
      endpoint: { label: '接口地址', kind: 'address', suggested: 'https://api.mch.weixin.qq.com' },
    },
    test: 'atOnce',
  },
  alipay: {
    title: '支付宝',
    purpose:
      '前台扫家长的付款码或出示二维码收款，家长也可以在家长页面付款，退费原路退回。钱记在内置的“支付宝”账户。不需要公网地址。',
    steps: [
      '在支付宝开放平台创建应用，开通当面付（付款码和订单码）。',
      '接口加签方式选“密钥”（RSA2），上传应用公钥，复制支付宝公钥。',
      '点“设置”填入，再点“测试”，然后实际收 0.01 元并退回。',
    ],
    settings: {
      merchantId: { label: 'APPID', kind: 'text' },
      familyPays,
      privateKey: rsaKey('应用私钥', '密钥工具生成的'),
      publicKey: rsaKey('支付宝公钥', '不是应用公钥'),
      endpoint: { label: '接口地址', kind: 'address', suggested: 'https://openapi.alipay.com' },
    },
    test: 'atOnce',
  },
} as const satisfies Record<string, Service>;

type Declared = typeof declared;

export type ServiceName = keyof Declared;
type Stored<Settings> = {
  [Name in keyof Settings]: Settings[Name] extends { optionalPart: string }
    ? string | undefined
    : string;
};
export type SettingsOf<Name extends ServiceName> = Stored<Declared[Name]['settings']>;
export type TestedService = {
  [Name in ServiceName]: Declared[Name] extends { test: string } ? Name : never;
}[ServiceName];

export const outsideServices: Readonly<Record<ServiceName, Service>> = declared;
export const serviceNames = Object.keys(declared) as ServiceName[];

export function settingsIn(service: ServiceName): (Setting & { name: string })[] {
  return Object.entries(outsideServices[service].settings).map(([name, setting]) => ({
    ...setting,
    name,
  }));
}

/** Secrets travel apart from the other values, so that no answer or audit row can hold one. */
export function groupOf({ kind }: Setting): 'secrets' | 'values' {
  return kind === 'secret' ? 'secrets' : 'values';
}
