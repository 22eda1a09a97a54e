// Tells when a page wants what WebKitGTK is built without, so that it can be reopened on Chromium.

import type { Feature } from "../../types/ui.ts";
import { signal } from "./signals.ts";

const report = (feature: Feature) => signal("sidebar-lacks", feature);
const define = (owner: object, name: string, value: unknown) =>
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });

/** It stays undefined, so a page that has another way takes it. */
function watchWebRtc(): void {
  Object.defineProperty(window, "RTCPeerConnection", {
    configurable: true,
    // Frames of advertisements look for it unasked.
    get: () => void ((window === top || navigator.userActivation?.isActive) && report("webRtc")),
    set: (value) => define(window, "RTCPeerConnection", value),
  });
}

/** Sign-in pages look for passkeys as they load, so only a request counts. They see a machine with no authenticator. */
function watchPasskeys(): void {
  const credential = Object.assign(class PublicKeyCredential {}, {
    isUserVerifyingPlatformAuthenticatorAvailable: async () => false,
    isConditionalMediationAvailable: async () => false,
    getClientCapabilities: async () => ({}),
  });
  const request = async (options?: CredentialRequestOptions) => {
    if (options?.publicKey && options.mediation !== "conditional") report("passkeys");
    throw new DOMException("This browser has no authenticator.", "NotSupportedError");
  };
  define(window, "PublicKeyCredential", credential);
  define(Navigator.prototype, "credentials", { get: request, create: request, preventSilentAccess: async () => {} });
}

/** A video with several sources has failed only when the last one has. */
function watchVideos(): void {
  const onError = ({ target }: Event) => {
    const video = target instanceof HTMLSourceElement && !target.matches(":has(~ source)") ? target.parentNode : target;
    // A player that has yet to choose its source sets an empty one.
    if (video instanceof HTMLVideoElement && video.getAttribute("src") !== "" && video.offsetWidth > 0) report("video");
  };
  addEventListener("error", onError, { capture: true });
}

export function reportMissingFeatures(): void {
  watchVideos();
  if (!Reflect.has(window, "RTCPeerConnection")) watchWebRtc();
  if (isSecureContext && !Reflect.has(window, "PublicKeyCredential")) watchPasskeys();
}
