import { Code, NO_PERMISSION, TOKEN_EXPIRED, type Envelope } from '@shared/platform';

type Details = Pick<
  Envelope,
  'code' | 'result' | 'fieldErrors' | 'currentVersion' | 'consequences'
>;

/** An answer of "no" whose message is fit for staff to read. Throwing one rolls the command back. */
export class Refusal extends Error {
  readonly details: Details;

  constructor(message: string, details: Details = {}) {
    super(message);
    this.details = { code: Code.refused, ...details };
  }

  static at(field: string | (string | number)[], message: string): Refusal {
    return new Refusal(message, { fieldErrors: [{ path: [field].flat(), message }] });
  }

  /** For `catch`: places the field errors of a nested part of the input under its name. */
  static within(...parent: (string | number)[]): (error: unknown) => never {
    return (error) => {
      const fieldErrors = error instanceof Refusal ? error.details.fieldErrors : undefined;
      for (const { path } of fieldErrors ?? []) path.unshift(...parent);
      throw error;
    };
  }

  /** For `catch`: gives a refusal back as a value, and lets any other error go on. */
  static caught(this: void, error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    throw error;
  }

  /** One answer for a row that is absent and a row of another campus, so that neither leaks. */
  static missing(label: string, field?: string): Refusal {
    const message = `${label}不存在，或不属于您的校区`;
    return field ? Refusal.at(field, message) : new Refusal(message);
  }

  static forbidden(): Refusal {
    return new Refusal(NO_PERMISSION, { code: Code.forbidden });
  }

  static locked(): Refusal {
    return new Refusal('已锁屏，请先解锁', { code: Code.locked });
  }

  static unauthenticated(): Refusal {
    return new Refusal(TOKEN_EXPIRED, { code: Code.unauthenticated });
  }
}

/** A reason not to start that the operator can act on, printed without a stack. */
export class StartupError extends Error {}
