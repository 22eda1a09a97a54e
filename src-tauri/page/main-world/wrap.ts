const { apply } = Reflect;

/** Puts `around` in the place of a method, if there is one. `call` runs the real one, with `args` as they are then. */
export function wrap<Args extends unknown[], Result = unknown>(
  owner: object | undefined,
  name: string,
  around: (call: () => Result, args: Args, self: unknown) => unknown,
): void {
  const method: unknown = owner && Reflect.get(owner, name);
  if (!owner || typeof method !== "function") return;
  const wrapped = new Proxy(method, {
    apply: (real, self, args: Args) => around(() => apply(real, self, args), args, self),
  });
  Reflect.set(owner, name, wrapped);
}

/** Makes `before` run ahead of the callback in `args[0]`, and says whether that is a function. */
export function wrapCallback(args: unknown[], before: () => void): boolean {
  const [callback] = args;
  if (typeof callback !== "function") return false;
  args[0] = function (this: unknown, ...given: unknown[]): unknown {
    before();
    return apply(callback, this, given);
  };
  return true;
}
