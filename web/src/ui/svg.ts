import type { Directive } from "vue";

/** A drawing that the server made. It is parsed as XML, so nothing in it is taken for HTML. */
export function parseSvg(text: string): SVGSVGElement {
  return new DOMParser().parseFromString(text, "image/svg+xml").querySelector("svg") as SVGSVGElement;
}

export const vSvg: Directive<HTMLElement, string> = (holder, { value, oldValue }) => {
  if (value !== oldValue) holder.replaceChildren(parseSvg(value));
};
