import type { Directive } from "vue";

/** Parses a drawing from the server as XML, so that nothing in it is treated as HTML. */
export function parseSvg(text: string): SVGSVGElement {
  return new DOMParser().parseFromString(text, "image/svg+xml").querySelector("svg") as SVGSVGElement;
}

export const vSvg: Directive<HTMLElement, string> = (holder, { value, oldValue }) => {
  if (value !== oldValue) holder.replaceChildren(parseSvg(value));
};
