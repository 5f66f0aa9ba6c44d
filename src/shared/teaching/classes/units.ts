// Apart from the contract, so that the phone pages can count 课时 without its library.

/** 课时 are kept in hundredths. */
export const ONE_UNIT = 100;
