// What downloads and uploads need from the page's side.

let trial: HTMLInputElement | undefined;

export function save(href: string): void {
  Object.assign(document.createElement("a"), { href, download: "" }).click();
}

/** A file input that the page cannot see. */
export function newTrialInput(): HTMLInputElement {
  trial = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  return trial;
}

export function trialSizes(): number[] {
  return [...(trial?.files ?? [])].map((file) => file.size);
}
