// @ts-check
// Runs in the page's own world, since CDP reports neither a permission prompt nor a write to the clipboard.
// It only holds a call until the person has answered. Chromium still decides, so a page gains nothing by tampering.
{
  const { CustomEvent, Promise: NativePromise } = globalThis;
  const { apply } = Reflect;
  const [dispatch, listen] = [dispatchEvent.bind(window), addEventListener.bind(window)];
  let lastId = 0;

  /** @param {string} permission @returns {Promise<unknown>} */
  const ask = (permission) =>
    new NativePromise((answered) => {
      const id = ++lastId;
      listen(`sidebar-answer-${id}`, answered, { once: true });
      const unheard = dispatch(new CustomEvent("sidebar-ask", { detail: { id, permission }, cancelable: true }));
      if (unheard) answered(null);
    });

  /**
   * @param {any} owner
   * @param {string} name
   * @param {(call: () => any, args: any[]) => unknown} around
   */
  const wrap = (owner, name, around) => {
    if (!owner?.[name]) return;
    owner[name] = new Proxy(owner[name], { apply: (real, self, args) => around(() => apply(real, self, args), args) });
  };

  if (isSecureContext) {
    wrap(globalThis.Notification, "requestPermission", (call) => ask("notifications").then(call));
    wrap(globalThis.MediaDevices?.prototype, "getUserMedia", (call, [wanted]) => {
      if (!wanted?.video && !wanted?.audio) return call();
      return ask(wanted.video ? (wanted.audio ? "cameraAndMicrophone" : "camera") : "microphone").then(call);
    });

    /** @type {Map<number, number>} The real id of each watch, by the one that the page got before it began. */
    const watches = new Map();
    wrap(Geolocation.prototype, "getCurrentPosition", (call) => void ask("location").then(call));
    wrap(Geolocation.prototype, "watchPosition", (call) => {
      const id = ++lastId;
      watches.set(id, 0);
      ask("location").then(() => watches.has(id) && watches.set(id, call()));
      return id;
    });
    wrap(Geolocation.prototype, "clearWatch", (call, args) => {
      const [id] = args;
      args[0] = watches.get(id) ?? 0;
      watches.delete(id);
      call();
    });

    wrap(globalThis.Clipboard?.prototype, "writeText", (call, [text]) => {
      dispatch(new CustomEvent("sidebar-copied", { detail: String(text) }));
      return call();
    });
  }
}
