// A small app with a form, for flows. The server keeps what it was sent.

export const [NAME_FIELD, GIFT_BOX, SAVE_BUTTON] = ["#00ffff", "#ffff00", "#ff0000"];

export function startTeaShop(site) {
  const shop = { teas: [], nameLabel: "Name" };
  const html = (response, text) => response.writeHead(200, { "content-type": "text/html;charset=utf-8" }).end(text);
  const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  shop.form = site.route(({ method, body }, response) => {
    const sent = Object.fromEntries(new URLSearchParams(String(body)));
    if (method === "POST" && sent.name !== "Refused") {
      const number = shop.teas.push(sent);
      const page = `<h1>${escaped(sent.name)}</h1><p>${number} teas in all`;
      const location = site.page(page, { path: `${new URL(shop.form).pathname}/${number}` });
      return response.writeHead(303, { location }).end();
    }
    const box = (colour) => `style="all: unset; display: block; width: 200px; height: 50px; background: ${colour}"`;
    html(
      response,
      `<!doctype html><form method=post><label>${shop.nameLabel} <input name=name maxlength=40 ${box(NAME_FIELD)}></label>
      <label>Size <select name=size><option>Small<option>Large</select></label>
      <label ${box(GIFT_BOX)}><input type=checkbox name=gift>Gift</label>
      <button ${box(SAVE_BUTTON)}>Save</button><button formaction=/nowhere>Save as draft</button></form>`,
    );
  });
  return shop;
}
