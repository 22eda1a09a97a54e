// How a screenshot reaches the model. An image sent to a text-only model would end its turn.
import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import type { Image } from "../../src-tauri/types/common.ts";
import { SAVED_AT } from "../contract.ts";
import type { Agent, Block, Context } from "./dsh.ts";

export const isSavedImage = (path: string): boolean =>
  /^sidebar-browser-\w{6}[\\/]page\.png$/.test(relative(tmpdir(), path));

export async function present(ctx: Context, agent: Agent | undefined, image: Image): Promise<Block> {
  const data = Buffer.from(image.data, "base64");
  const attachments = ctx.get("attachments");
  let reason = "this model takes no images";
  try {
    if (attachments && (await seesImages(ctx, agent))) {
      return { type: "image", attachment: await attachments.saveImage({ data, mediaType: image.mediaType }) };
    }
  } catch (why) {
    reason = `DSH did not take it: ${(why as Error).message}`;
  }
  const path = join(await mkdtemp(join(tmpdir(), "sidebar-browser-")), image.mediaType.replace("image/", "page."));
  await writeFile(path, data);
  return { type: "text", text: `The image is not shown to you (${reason}). ${SAVED_AT}${path}` };
}

export async function seesImages(ctx: Context, agent: Agent | undefined): Promise<boolean> {
  const { provider, model } = agent?.session.requestHeader()?.config ?? agent?.options ?? {};
  if (!provider || !model) return false;
  const info = await ctx.get("llm")?.resolveModelInfo(provider, model);
  return info?.inputModalities?.includes("image") ?? false;
}
