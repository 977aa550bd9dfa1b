/** Loading files of the index through script tags, which work from disk where fetch() does not. */

import { siteUrl } from "../ui/addresses.js";
import { element } from "../ui/dom.js";
import { t } from "../ui/strings.js";

/** @typedef {HTMLScriptElement & {data?: unknown}} DataScript A file of the index leaves its data on its own tag. */

const TIMEOUT_MS = 30000;
const MAIN_SCRIPT = /** @type {HTMLScriptElement} */ (document.currentScript).src;

/** @type {Set<string>} Shards that have failed. The browser may have cached the failure. */
const failed = new Set();

/** Replace the cached copy of the main script, which reloading the page does not do. */
export async function refetchMainScript() {
  await fetch(MAIN_SCRIPT, { cache: "reload" }).then((answer) => answer.blob(), () => {});
}

/**
 * Load a file of the index, and give the data that it holds.
 * @param {string} name
 * @returns {Promise<unknown>}
 */
export function loadScript(name) {
  return new Promise((resolve, reject) => {
    /** @type {DataScript} */
    const script = element("script", { src: siteUrl(`search/${name}`) });
    const finish = () => {
      clearTimeout(timer);
      script.remove();
      if (script.data) resolve(script.data);
      else reject(new Error(t("loading.missing", { file: `search/${name.split("?")[0]}` })));
    };
    const timer = setTimeout(finish, TIMEOUT_MS);
    script.onload = script.onerror = finish;
    document.head.append(script);
  });
}

/** @param {string} name */
export async function loadShard(name) {
  try {
    const packed = await loadScript(failed.has(name) ? `${name}?${Date.now()}` : name);
    return await inflate(String(packed)).catch(() => {
      throw new Error(t("loading.damaged", { file: `search/${name}` }));
    });
  } catch (error) {
    failed.add(name);
    throw error;
  }
}

/**
 * @param {string} base64
 * @returns {Uint8Array}
 */
function bytesOf(base64) {
  const natively = Reflect.get(Uint8Array, "fromBase64"); // Only in browsers from 2025 on.
  if (natively) return natively(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {string} base64 */
async function inflate(base64) {
  const packed = bytesOf(base64);
  const inflater = new DecompressionStream("deflate-raw");
  const source = new ReadableStream({
    start(controller) {
      controller.enqueue(packed);
      controller.close();
    },
  });
  return new Uint8Array(await new Response(source.pipeThrough(inflater)).arrayBuffer());
}

/**
 * Make a loader do each load once. A failure is forgotten, so that asking again tries again.
 * @template Key, Value
 * @param {(key: Key) => Promise<Value>} load
 * @returns {(key: Key) => Promise<Value>}
 */
export function cached(load) {
  const known = new Map();
  return (key) => {
    if (!known.has(key)) {
      known.set(key, load(key));
      known.get(key).catch(() => known.delete(key));
    }
    return known.get(key);
  };
}

/**
 * Binary search for the last item that is at most `value`. It gives 0 if there is none.
 * @template Item
 * @param {Item[]} sorted
 * @param {Item} value
 */
export function floorIndex(sorted, value) {
  let low = 0;
  let high = sorted.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (sorted[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
