import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { PNG } from "pngjs";
import { countOf, decode, RED } from "../rig/pictures.mjs";
import { pageCases, visit } from "./pages.mjs";

const pixel = ({ data, width }, x, y) => [...data.subarray((Math.round(y) * width + Math.round(x)) * 4).subarray(0, 3)];
const BLUE = [0, 0, 255];

/** A red secret, and beside it a blue mark that shows whether the picture has that place. */
const marked = (style = "") => `<span style="display:inline-block;white-space:nowrap;${style}">
  <input autocomplete=one-time-code value=918273 style="background:red;border:0;padding:0;width:60px">
  <b style="display:inline-block;width:20px;height:20px;margin:20px;background:blue"></b></span>`;
const TALL = `<div style="height:3000px"></div>`;
const WIDE = `<div style="height:10px;width:2000px"></div>`;

pageCases("screenshots", (test) => {
  test.alone(
    "a screenshot shows the page as it is now, also in a background tab, and its pixels map to points",
    async (rig) => {
      const { agent, site, app } = rig;
      await visit(
        rig,
        '<div id=spot style="position:absolute;left:100px;top:50px;width:20px;height:20px"></div><div style="height:4500px"></div>',
      );
      const { tabId } = (await agent.page("eval", { code: "spot.style.background = 'red'" })).value;
      await agent.open(site.page("front"));
      for (const zoomFactor of [2, 1]) {
        await agent.browser("zoom", { tabId, zoomFactor });
        const { value, images } = await agent.page("screenshot", { tabId });
        assert.equal(Math.round(value.scale), zoomFactor);
        assert.deepEqual(pixel(decode(images[0]), 110 * value.scale, 60 * value.scale), RED);
      }
      const clipped = decode(
        (await agent.page("screenshot", { clip: { x: 100, y: 50, width: 20, height: 10 } })).images[0],
      );
      assert.deepEqual(
        [clipped.width, clipped.height, pixel(clipped, 0, 0), pixel(clipped, 19, 9)],
        [20, 10, RED, RED],
      );
      const { value, images } = await agent.page("screenshot", { fullPage: true, path: "page.png" });
      assert.deepEqual(
        images.map((image) => decode(image).height),
        [2000, 2000, value.height - 4000],
      );
      assert.equal(value.path, `${app.workspace}/page.png`);
      assert.equal(PNG.sync.read(await readFile(value.path)).height, value.height);
    },
  );

  test("a screenshot has what the next frame draws, and leaves no trace in the page", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      `<div id=box style="position: fixed; inset: calc(50% - 20px); background: lime; transition: background-color 9s"></div>
       <script>ontransitionrun = ({ type }) => log.push(type);
       new MutationObserver(() => log.push("mutation")).observe(box, { attributes: true })</script>`,
    );
    const middle = async () => {
      const { data, width, height } = decode((await agent.page("screenshot")).images[0]);
      return [...data.subarray(4 * ((height >> 1) * width + (width >> 1))).subarray(0, 3)];
    };
    for (const _ of "12") assert.deepEqual(await middle(), [0, 255, 0]);
    assert.deepEqual(await agent.js("[log, document.getAnimations().length]"), [[], 0]);
    await agent.js(`requestAnimationFrame(() => (box.style.backgroundImage = "linear-gradient(blue, blue)"))`);
    assert.deepEqual(await middle(), [0, 0, 255]);
  });

  test("a screenshot paints over no secret that is shut away, and over one among sections that are put off", async (rig) => {
    const secret = (left) =>
      `<input autocomplete=current-password value=hunter22 style="position:absolute;top:40px;left:${left}px;width:90px;height:30px">`;
    const sections = `<section style="content-visibility:auto;height:2000px">${secret(0)}</section>`.repeat(2000);
    await visit(
      rig,
      `<body style="background:red;margin:0"><details style="position:absolute"><summary></summary>${secret(200)}</details>
      <div hidden=until-found style="position:absolute">${secret(400)}</div>${sections}`,
    );
    const shot = async () => {
      const picture = decode((await rig.agent.page("screenshot")).images[0]);
      return [50, 250, 450].map((x) => pixel(picture, x, 55));
    };
    assert.deepEqual(await shot(), [[64, 64, 64], RED, RED]);
    await rig.agent.js("scrollTo(0, 2000 * 1500)");
    assert.deepEqual((await shot())[0], [64, 64, 64]);
  });

  test("a screenshot paints over a secret where CSS zoom has put it", async (rig) => {
    const place = "position:absolute;left:100px;top:100px;width:50px;height:20px;border:0;padding:0;background:red";
    await visit(
      rig,
      `<body style="zoom:2;height:2000px"><input autocomplete=current-password value=hunter22 style="${place}">`,
    );
    await rig.agent.js("scrollTo(0, 100)");
    const picture = decode((await rig.agent.page("screenshot")).images[0]);
    for (const [x, y] of [
      [202, 102],
      [297, 137],
    ])
      assert.deepEqual(pixel(picture, x, y), [64, 64, 64]);
  });

  test("a screenshot paints over a revealed secret, and labels refs when asked", async (rig) => {
    const place = "position:absolute;width:100px;height:30px;border:0;padding:0;background:red;top:40px";
    await visit(
      rig,
      `<input autocomplete=current-password value=hunter22 style="${place};left:0"><button style="${place};left:200px"></button>`,
    );
    const picture = decode((await rig.agent.page("screenshot", { annotate: true })).images[0]);
    assert.deepEqual(
      [pixel(picture, 90, 55), pixel(picture, 250, 55), pixel(picture, 200, 27)],
      [[64, 64, 64], RED, [214, 24, 96]],
    );
  });

  test("a picture past the viewport has each thing once, in place, and its secrets covered", async ({
    agent,
    site,
    engine,
  }) => {
    // Chromium's picture may lack a frame that another process draws.
    const inner = (engine === "native" ? site.other : site).page(marked());
    const framed = `<iframe style="position:fixed;top:40%" src="${inner}"></iframe>`;
    const pages = {
      fixed: [marked("position:fixed;bottom:100px;opacity:1!important;transition:all 1s") + TALL, 0, 500],
      modal: [`<dialog id=login>${marked()}</dialog><script>login.showModal()</script>${TALL}`, 0, 0],
      "a fixed frame": [framed + TALL, 0, 500],
      "right to left": [`<body dir=rtl>${marked("margin-right:400px")}${WIDE}${TALL}`, -300, 0],
      "top to bottom": [`<html style="writing-mode:vertical-rl">${marked()}${WIDE}`, 0, 0],
    };
    await agent.open("about:blank");
    for (const [name, [html, x, y]] of Object.entries(pages)) {
      await agent.browser("navigate", { url: site.page(`<!doctype html>${html}`), waitUntil: "load" });
      const [width, height] = await agent.js(`(scrollTo(${x}, ${y}), [innerWidth, innerHeight])`);
      for (const args of [{ fullPage: true }, { clip: { x: 0, y: 0, width, height: height + 50 } }]) {
        const shot = await agent.page("screenshot", args);
        assert.deepEqual([countOf(RED, shot), countOf(BLUE, shot)], [0, 400], `${name}: ${JSON.stringify(args)}`);
      }
      assert.deepEqual(await agent.js("[scrollX, scrollY]"), [x, y]);
      assert.equal(countOf(BLUE, await agent.page("screenshot")), 400, name);
    }
  });

  test("the first picture of a whole page has what lies at its right edge", async (rig) => {
    await visit(
      rig,
      `<body style="margin:0"><div style="float:right;width:10px;height:10px;background:blue"></div>${TALL}`,
    );
    assert.equal(countOf(BLUE, await rig.agent.page("screenshot", { fullPage: true })), 100);
  });

  test("a picture in which a secret could be out of place is refused", async ({ agent, site, engine }) => {
    const huge = `<h1>Title</h1><p style="height:900px"></p>${marked()}<div style="height:40000px"></div>`;
    for (const html of [marked("position:sticky;top:0") + TALL, huge]) {
      await agent.open(site.page(html));
      await agent.js("scrollTo(0, 500)");
      const clip = { x: 0, y: 0, width: 300, height: 1500 };
      if (engine === "native") await agent.refused("unfulfilled", "screenshot", { clip });
      const shot = await agent.page("screenshot", engine === "native" ? {} : { clip });
      assert.deepEqual([countOf(RED, shot), countOf(BLUE, shot)], [0, 400]);
    }
  });

  test("a secret is covered in an object, and in a frame that is turned or stretched", async ({ agent, site }) => {
    const inner = site.page(marked());
    const frame = (style) => `<div style="margin:90px;${style}"><iframe height=100 src="${inner}"></iframe></div>`;
    await agent.open("about:blank");
    for (const html of [`<object data="${inner}"></object>`, ...["rotate:180deg", "transform:scaleY(2)"].map(frame)]) {
      await agent.browser("navigate", { url: site.page(html), waitUntil: "load" });
      const shot = await agent.page("screenshot");
      assert.match(shot.text, /painted over/);
      assert.equal(countOf(RED, shot), 0, html);
    }
  });

  test("a secret's reflection is covered, also when the secret is off screen", async ({ agent, site }) => {
    const framed = `<iframe height=100 src="${site.page(marked())}"></iframe>`;
    await agent.open("about:blank");
    for (const inner of [marked(), framed]) {
      for (const style of ["-webkit-box-reflect:right 50%", "margin-top:-130px;-webkit-box-reflect:below 200px"]) {
        const url = site.page(`<div style="width:320px;${style}">${inner}</div>`);
        await agent.browser("navigate", { url, waitUntil: "load" });
        const shot = await agent.page("screenshot");
        assert.match(shot.text, /painted over/);
        assert.equal(countOf(RED, shot), 0, style);
      }
    }
  });

  test("a secret in a frame that cannot be placed is painted over or refuses the picture, and eval does not give it", async (rig) => {
    const { agent, site } = rig;
    const show = (html) => agent.browser("navigate", { url: site.page(html), waitUntil: "load" });
    const embedded = (url) => `<embed type=text/html src="${url}">`;
    const shut = (url) => `<p><template shadowrootmode=closed><iframe src="${url}"></iframe></template></p>`;
    await agent.open("about:blank");
    for (const hold of [embedded, shut]) {
      await show(hold(site.other.page(marked())));
      if (hold === shut && rig.engine === "native") await agent.refused("unfulfilled", "screenshot");
      else assert.equal(countOf(RED, await agent.page("screenshot")), 0);
      await show(`${marked()}${hold(site.other.page("Plain"))}${TALL}<iframe src="${site.page(marked())}"></iframe>`);
      const shot = await agent.page("screenshot");
      assert.deepEqual([countOf(RED, shot), countOf(BLUE, shot)], [0, 400]);
    }
    await show(embedded(site.page(marked())));
    const { text } = await agent.page("eval", { code: "'got ' + frames[0].document.querySelector('input').value" });
    assert.match(text, /got \D/);
  });
});
