// What the app needs to know before the person types where an agent's script may be listening.

import type { FrameExposure, Message } from "../../types/script.ts";
import { targetOf } from "../dom/events.ts";
import { activeElement, allElements } from "../dom/tree.ts";
import { isFrame } from "../layout/frames.ts";
import { isSecret, isTextField } from "./secret-fields.ts";

const isSecretField = (element: Element | null | undefined): boolean => isTextField(element) && isSecret(element);

async function hasServiceWorker(): Promise<boolean> {
  try {
    return (await navigator.serviceWorker.getRegistrations()).length > 0;
  } catch {
    // An insecure or sandboxed document can have none.
    return false;
  }
}

export async function exposure(anyField: boolean): Promise<FrameExposure> {
  const focused = activeElement();
  return {
    origin,
    hasSecretField: (anyField ? allElements() : [focused]).some(isSecretField),
    focusInFrame: focused !== null && isFrame(focused),
    hasServiceWorker: await hasServiceWorker(),
  };
}

export function pressedField(event: Event): Message | undefined {
  const field = targetOf(event);
  const takesText = isTextField(field) ? field.matches(":read-write") : (field as HTMLElement)?.isContentEditable;
  return event.isTrusted && takesText ? { kind: "fieldPressed", secret: isSecretField(field) } : undefined;
}
