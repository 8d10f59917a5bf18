import { stringifyJson } from "../../../../runtime/json/stringify.ts";
import { unescaped } from "../../../console/support/console.ts";
import { RETURN_URL } from "../../../gateway/support/shop.ts";
import { send } from "./requests.ts";
import { encodedPairs, sometimesStrange, strangeText, strangeValue } from "./values.ts";

/** Sends requests as they are written, with the cookies that it was given. */
export function browser(gateway, cookies = new Map()) {
  return async (request) => {
    const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const type = request.body !== undefined && { "content-type": "application/x-www-form-urlencoded" };
    const answer = await send(gateway, { ...request, headers: { cookie, ...type, ...request.headers } });
    for (const line of answer.headers["set-cookie"] ?? []) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line);
      // A browser would drop it.
      if (name.length + value.length > 4096) throw new Error(`The cookie ${name} has ${value.length} characters.`);
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    return answer;
  };
}

function attribute(tag, name) {
  const value = new RegExp(`^[^>]*\\s${name}="([^"]*)"`).exec(tag)?.[1];
  return value && unescaped(value);
}

/** A page's forms: where each goes, and its controls with the values that they offer. */
export function formsOf(html, here) {
  return [...html.matchAll(/<form.*?<\/form>/gs)].map(([form]) => ({
    method: attribute(form, "method")?.toUpperCase() ?? "GET",
    path: attribute(form, "action") ?? here,
    controls: [...form.matchAll(/<select.*?<\/select>|<(input|textarea|button)[^>]*>/gs)].flatMap(([tag, element]) => {
      const offered = (tag.match(/<option[^>]*>/g) ?? [tag]).flatMap((one) => attribute(one, "value") || []);
      const name = attribute(tag, "name");
      return name ? { name, offered, type: element === "button" ? element : attribute(tag, "type") } : [];
    }),
  }));
}

function usualFor({ name, type }, world) {
  if (/^(as|user|name|a0|token|username|password|id|key|variable\.site|credentials\.client_.*)$/.test(name))
    return ["ann"];
  if (/^date/.test(type)) return ["", "2099-01-01", "2020-01-01T10:00"];
  if (/^(urls|returnUrl)$/.test(name)) return ["", RETURN_URL];
  return /_url$/.test(name) ? ["", "", "", world.provider.url] : [""];
}

export function filledIn({ method, path, controls }, random, world) {
  const { pick, below } = random;
  const oneIn = pick([2, 6, 20]);
  const isSent = ({ type }) => !/checkbox|button/.test(type) || below(type === "button" && !world ? 10 : 2) === 0;
  const pairs = controls.filter(isSent).map((control) => {
    const { name, offered, type } = control;
    const usual = pick(offered.length > 0 ? offered : usualFor(control, world));
    if (/^(a\d+|extra)$/.test(name) && below(oneIn) === 0) return [name, stringifyJson(strangeValue(random))];
    return [name, sometimesStrange(usual, random, type === "hidden" ? 30 : oneIn)];
  });
  const encoded = encodedPairs(pairs, random);
  return method === "POST" ? { method, path, body: encoded } : { method, path: `${path.split("?")[0]}?${encoded}` };
}

export function withOddQuery(url, names, random) {
  const [path, query] = url.split("?");
  const pairs = [...new URLSearchParams(query)].map(([name, value]) => [name, sometimesStrange(value, random, 4)]);
  return `${path}?${encodedPairs([...pairs, [random.pick(names), strangeText(random)]], random)}`;
}

/** One page of each kind that links lead to. */
export async function crawl(visit, { start, skip }) {
  const kindOf = (path) => path.replace(/(ca|ac|key|log)_\w+|\d+$|(span|since|tool)=.*|[A-Z_]+$/g, "");
  const found = new Map([[start, { path: start }]]);
  for (const page of found.values()) {
    const { text } = await visit({ path: page.path });
    page.posts = formsOf(text, page.path).some(({ method, path }) => method === "POST" && !/sign-out/.test(path));
    for (const [, href] of text.matchAll(/<a [^>]*href="(\/console[^"]*)"/g)) {
      const path = unescaped(href);
      if (!path.includes(skip) && !found.has(kindOf(path))) found.set(kindOf(path), { path });
    }
  }
  return [...found.values()];
}
