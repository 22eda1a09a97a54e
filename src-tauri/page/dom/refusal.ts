// An expected failure, which the app words as `[code] <target> <problem> <other>; <advice>`.

import type { ErrorCode } from "../../types/common.ts";

export class Refusal {
  /** Whether waiting may help. */
  passing = false;
  other: Element | undefined;

  constructor(
    readonly code: ErrorCode,
    readonly problem: string,
    readonly advice: string,
  ) {}

  forNow(): this {
    this.passing = true;
    return this;
  }

  /** Names another element, with a ref, after the problem. */
  naming(other: Element): this {
    this.other = other;
    return this;
  }
}
