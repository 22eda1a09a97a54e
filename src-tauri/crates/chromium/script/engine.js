// @ts-check
// Runs in the isolated world of every frame. It reports what CDP does not: the title, the icon, and for the mirror
// the cursor, the clipboard, and the lists and pickers that Chromium draws outside the page.
{
  const NOTICES_A_SECOND = 300;
  let [second, sent] = [0, 0];
  /**
   * False if the page has caused too many. All tabs share one connection, which a flood would block.
   * @param {Notice} notice
   */
  const notify = (notice) => {
    const now = Math.floor(performance.now() / 1000);
    [second, sent] = [now, now === second ? sent + 1 : 1];
    if (sent <= NOTICES_A_SECOND) notifyEngine(JSON.stringify(notice));
    return sent <= NOTICES_A_SECOND;
  };
  /** @param {Extract<Notice, {kind: "show"}>["event"]} event */
  const show = (event) => notify({ kind: "show", event });
  /** @param {Element} element */
  const boundsOf = (element) => element.getBoundingClientRect().toJSON();

  const focused = () => {
    let element = document.activeElement;
    while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element;
  };

  /**
   * Runs `listener` after the page's own handlers, unless they stop the event.
   * @param {Event} event
   * @param {() => void} listener
   */
  const afterPage = (event, listener) => {
    const last = (/** @type {Event} */ seen) => seen === event && listener();
    addEventListener(event.type, last, { once: true });
    setTimeout(() => removeEventListener(event.type, last));
  };

  let [title, icon] = ["", ""];
  const reportHead = () => {
    if (window !== top) return;
    if (title !== document.title) {
      if (notify({ kind: "title", title: document.title.slice(0, 4096) })) title = document.title;
      else if (sent === NOTICES_A_SECOND + 1) setTimeout(reportHead, 1000);
    }
    if (document.readyState !== "complete" || !location.protocol.startsWith("http")) return;
    const link = [...document.querySelectorAll("link[rel~=icon i][href]")].at(-1);
    const url = link instanceof HTMLLinkElement ? link.href : `${location.origin}/favicon.ico`;
    if (url !== icon && url.length < 100_000 && notify({ kind: "icon", url })) icon = url;
  };
  const headWatcher = new MutationObserver(reportHead);
  const watchHead = () => {
    if (window !== top) return;
    headWatcher.disconnect();
    const root = document.readyState === "loading" ? document : (document.head ?? document);
    headWatcher.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: ["href"] });
    reportHead();
  };

  /** @type {HTMLSelectElement | HTMLInputElement | undefined} The one whose list or picker the viewer shows. */
  let choosing;
  let hidingFocus = false;

  /** @param {unknown} element @returns {element is HTMLSelectElement} */
  const dropsDown = (element) =>
    element instanceof HTMLSelectElement &&
    !element.multiple &&
    element.size <= 1 &&
    getComputedStyle(element, "::picker(select)").appearance !== "base-select";

  /** @param {HTMLSelectElement | HTMLInputElement} control */
  const offer = (control) => {
    choosing = control;
    const bounds = boundsOf(control);
    if (control instanceof HTMLInputElement) {
      return show({ type: "picker", bounds, kind: control.type, value: control.value });
    }
    const shown = [...control.options].filter((option) => getComputedStyle(option).display !== "none");
    const options = shown.slice(0, 5000).map((option) => ({
      index: option.index,
      label: option.label.slice(0, 300),
      group: option.closest("optgroup")?.label.slice(0, 300) ?? null,
      disabled: option.matches(":disabled"),
    }));
    show({ type: "list", bounds, options, selected: control.selectedIndex });
  };

  // An open popup takes the keys, and is in no frame. Losing the focus closes it; the page does not see that.
  const replacePopup = () => {
    const control = focused();
    if (headed || !(dropsDown(control) || control instanceof HTMLInputElement) || !control.matches(":open")) return;
    if (control instanceof HTMLInputElement && control.list) return;
    hidingFocus = true;
    control.blur();
    control.focus({ preventScroll: true });
    hidingFocus = false;
    offer(control);
  };

  // A popup opens after the event's handlers.
  const replacePopupSoon = () => {
    if (focused()?.matches("select, input")) scheduler.postTask(replacePopup, { priority: "user-blocking" });
  };

  /**
   * Keeps `event` from opening the popup at all.
   * @param {Event} event
   * @param {HTMLSelectElement | HTMLInputElement} control
   */
  const preempt = (event, control) =>
    afterPage(event, () => {
      if (headed || event.defaultPrevented) return;
      event.preventDefault();
      control.focus({ preventScroll: true });
      offer(control);
    });

  /** @param {MouseEvent} event */
  const cursorAt = (event) => {
    const [target] = event.composedPath();
    if (!(target instanceof Element)) return "default";
    // After any images, the list ends with a keyword.
    const shape = getComputedStyle(target).cursor.split(" ").at(-1) ?? "auto";
    if (shape !== "auto") return shape;
    const range = new Range();
    const overText = [...target.childNodes].slice(0, 50).some((node) => {
      if (!(node instanceof Text)) return false;
      range.selectNode(node);
      return [...range.getClientRects()].some(
        (box) => event.x >= box.left && event.x <= box.right && event.y >= box.top && event.y <= box.bottom,
      );
    });
    return overText || target.matches(":read-write") ? "text" : "default";
  };
  let cursor = "";

  /** @param {ClipboardEvent} event */
  const reportCopy = (event) => {
    if (!event.isTrusted || focused()?.matches("input[type=password]")) return;
    const selected = String(getSelection());
    if (selected) show({ type: "copied", text: selected });
    afterPage(event, () => {
      const text = event.defaultPrevented && event.clipboardData?.getData("text/plain");
      if (text) show({ type: "copied", text });
    });
  };

  /** @param {Event} event */
  const focusMoved = (event) => {
    if (hidingFocus) return event.stopImmediatePropagation();
    // The frame that has the focus gets what the person pastes.
    if (event.type !== "focus" || !event.isTrusted) return;
    notify({ kind: "focused" });
    const field = focused();
    if (field?.matches(":read-write")) requestAnimationFrame(() => show({ type: "field", bounds: boundsOf(field) }));
  };

  /** @type {Record<string, (event: any) => void>} */
  const listeners = {
    readystatechange: watchHead,
    pageshow: (/** @type {PageTransitionEvent} */ event) => {
      if (event.persisted) [title, icon] = ["", ""];
      reportHead();
    },
    mousedown: (/** @type {MouseEvent} */ event) => {
      const select = event.composedPath().find(dropsDown);
      if (event.isTrusted && event.button === 0 && select) preempt(event, select);
    },
    mouseup: replacePopup,
    keydown: replacePopupSoon,
    click: (/** @type {MouseEvent} */ event) => {
      const [input] = event.composedPath();
      // This one stays open without the focus.
      if (input instanceof HTMLInputElement && input.type === "color") preempt(event, input);
      else replacePopupSoon();
    },
    contextmenu: (/** @type {Event} */ event) => afterPage(event, () => event.preventDefault()),
    mouseover: (/** @type {MouseEvent} */ event) => {
      // The pointer comes from another frame, which has set its own.
      if (!event.relatedTarget || event.relatedTarget instanceof HTMLIFrameElement) cursor = "";
    },
    mousemove: (/** @type {MouseEvent} */ event) => {
      const shape = event.isTrusted ? cursorAt(event) : cursor;
      if (shape !== cursor) show({ type: "cursor", shape });
      cursor = shape;
    },
    copy: reportCopy,
    cut: reportCopy,
    focus: focusMoved,
    focusin: focusMoved,
    blur: focusMoved,
    focusout: focusMoved,
    // From asking.js.
    "sidebar-ask": (/** @type {CustomEvent} */ event) => {
      const { id, permission } = event.detail;
      // A frame cannot ask in the name of a page that has not let it.
      const feature = permission === "location" ? "geolocation" : permission.replace("AndMicrophone", "");
      if (window !== top && !document.featurePolicy?.allowsFeature(feature)) return;
      if (notify({ kind: "ask", id, permission })) event.preventDefault();
    },
    "sidebar-copied": (/** @type {CustomEvent} */ event) => {
      if (navigator.userActivation.isActive) show({ type: "copied", text: event.detail });
    },
  };
  const listen = () => {
    for (const [type, listener] of Object.entries(listeners)) addEventListener(type, listener, true);
  };
  listen();
  watchHead();
  // `document.open()` removes every listener.
  new MutationObserver(() => {
    listen();
    watchHead();
  }).observe(document, { childList: true });

  /** @param {Event} event @param {string} url */
  const stopIfForeign = (event, url) => {
    if (/^(https?|about|blob|data|javascript|filesystem|chrome[\w-]*):/.test(url)) return;
    event.preventDefault();
    notify({ kind: "foreign", url });
  };
  // Chromium would replace the page with an error.
  globalThis.navigation?.addEventListener("navigate", (event) => stopIfForeign(event, event.destination.url));
  // A new tab without an opener can begin to load before we hear its events, and would then stay, empty.
  addEventListener("click", (event) => {
    const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
    if (link?.href && link.target === "_blank" && !event.defaultPrevented) stopIfForeign(event, link.href);
  });

  /** @type {HTMLInputElement | undefined} */
  let trial;

  globalThis.engine = {
    /** Resolves when what the page has changed so far is drawn. */
    drawn: () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(null)))),

    /** @param {string} href */
    save: (href) => Object.assign(document.createElement("a"), { href, download: "" }).click(),

    /** A file input that the page cannot see. */
    get trialInput() {
      trial = Object.assign(document.createElement("input"), { type: "file", multiple: true });
      return trial;
    },
    takeTrialSizes: () => [...(trial?.files ?? [])].map((file) => file.size),

    /** @param {number} id */
    answered: (id) => void dispatchEvent(new Event(`sidebar-answer-${id}`)),

    /** @param {string} value */
    choose(value) {
      const property = choosing instanceof HTMLSelectElement ? "selectedIndex" : "value";
      if (!choosing || String(Reflect.get(choosing, property)) === value) return false;
      Reflect.set(choosing, property, value);
      choosing.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
      return choosing.dispatchEvent(new Event("change", { bubbles: true }));
    },

    /**
     * Whether the page dealt with it.
     * @param {string} text
     * @param {string} html
     */
    paste(text, html) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      if (html) clipboardData.setData("text/html", html);
      const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true });
      return !(focused() ?? document).dispatchEvent(event);
    },

    /** @param {string} text */
    // biome-ignore lint/performance/useDomNodeTextContent: only rendered text can be found
    count: (text) => (text ? (document.body?.innerText ?? "").toLowerCase().split(text.toLowerCase()).length - 1 : 0),

    /**
     * Selects the next match. At the end it clears the selection, so that the next search begins at the start.
     * @param {string} text
     * @param {boolean} backwards
     */
    findNext(text, backwards) {
      const selection = getSelection();
      // While the person is still typing, the match grows in place.
      if (selection?.rangeCount && String(selection).toLowerCase() !== text.toLowerCase()) selection.collapseToStart();
      const found = text !== "" && window.find(text, false, backwards);
      if (!found) selection?.removeAllRanges();
      return found;
    },
  };
}
