import { z } from '@shared/platform';
import type { SettingsOf } from '@shared/admin';
import { Refusal } from '@server/platform';
import { askAliyun, type AliyunProduct } from './aliyun';

const WRONG_KEY = '短信服务的 AccessKey 不正确或已停用，请联系管理员';
const OVER_LIMIT = '短信已达到阿里云上设置的发送限额，请联系管理员';
const UNUSABLE_SIGN = '短信签名不可用，可能还没有完成实名制报备，请联系管理员';
const WRONG_VARIABLE = '短信模板须只有一个变量 code，请联系管理员';

const explanations: Partial<Record<string, string>> = {
  'isv.BUSINESS_LIMIT_CONTROL': '这个手机号收到的短信太多，请稍后再试',
  'isv.DAY_LIMIT_CONTROL': OVER_LIMIT,
  'isv.MONTH_LIMIT_CONTROL': OVER_LIMIT,
  'isv.BLACK_KEY_CONTROL_LIMIT': '这个手机号退订过短信，收不到验证码，请联系管理员',
  'isv.MOBILE_NUMBER_ILLEGAL': '这个手机号无法接收短信，请核对号码',
  'isv.AMOUNT_NOT_ENOUGH': '短信账户余额不足，请联系管理员充值',
  'isv.OUT_OF_SERVICE': '短信账户已停机，请联系管理员充值',
  'isv.SMS_SIGNATURE_ILLEGAL': '短信签名不存在或未通过审核，请联系管理员',
  'isv.SIGN_STATE_ILLEGAL': UNUSABLE_SIGN,
  'isv.SMS_SIGN_ILLEGAL': UNUSABLE_SIGN,
  'isv.DENY_IP_RANGE': '服务器不在中国内地，不能发送国内短信，请联系管理员',
  'isv.SMS_TEMPLATE_ILLEGAL': '短信模板不存在或未通过审核，请联系管理员',
  'isv.TEMPLATE_MISSING_PARAMETERS': WRONG_VARIABLE,
  'isv.INVALID_JSON_PARAM': WRONG_VARIABLE,
  'isp.RAM_PERMISSION_DENY': '这个 AccessKey 没有发送短信的权限，请联系管理员',
  'isp.SYSTEM_ERROR': '短信服务暂时出错，请稍后再试',
  'InvalidAccessKeyId.NotFound': WRONG_KEY,
  'InvalidAccessKeyId.Inactive': WRONG_KEY,
  SignatureDoesNotMatch: WRONG_KEY,
  'InvalidTimeStamp.Expired': '服务器的时间不准，短信服务拒绝了请求，请联系管理员',
};

const Accepted = z.object({ Code: z.literal('OK') });

const SMS: AliyunProduct = {
  label: '短信服务',
  apiVersion: '2017-05-25',
  declined: (code) => new Refusal(explanations[code] ?? `短信没有发出，请把 ${code} 告诉管理员`),
  silent: () => new Refusal('短信服务没有回应，请稍后重新获取；如果反复出现，请联系管理员'),
};

/** Sends once. After a time-out the message may still have gone, so nothing is ever resent. */
export async function sendSmsCode(
  { signName, templateCode, ...account }: SettingsOf<'sms'>,
  phone: string,
  code: string,
): Promise<void> {
  const parameters = {
    PhoneNumbers: phone,
    SignName: signName,
    TemplateCode: templateCode,
    TemplateParam: JSON.stringify({ code }),
  };
  await askAliyun(SMS, account, { action: 'SendSms', parameters, schema: Accepted });
}
