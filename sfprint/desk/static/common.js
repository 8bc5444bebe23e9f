export const FOCUSABLE = "a[href], button, summary, input:not([type=hidden]), select, textarea, [tabindex='0']";

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const parsed = html => new DOMParser().parseFromString(html, "text/html");
export const on = (type, handle) => document.addEventListener(type, handle);

// A part of the page has come from the server. Whatever brings such parts to life listens for "fresh".
export const announceFresh = part => part.dispatchEvent(new Event("fresh", { bubbles: true }));

let waiting = 0;
export const isBusy = () => waiting > 0;

export async function busy(work) {
  waiting++;
  document.documentElement.ariaBusy = "true";
  try {
    return await work;
  } finally {
    waiting--;
    document.documentElement.ariaBusy = String(isBusy());
  }
}
