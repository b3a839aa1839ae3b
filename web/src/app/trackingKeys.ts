// Social networks, mail services and adverts add these keys to the links that pass through them.
const TRACKING =
  /^((utm|mc|mkt|mtm|pk|hsa|gad|vero|oly)_\w+|\w+clid|_\w+|[gw]braid|igsh(id)?|msclkid|mibextid|srsltid|si|ref(_\w+)?|trk)(=|$)/i;

/** A route as it was before an app added to it. Apps append with ? or &, whatever the route already has. */
export function withoutTracking(route: string): string {
  const [path, ...pairs] = route.split(/[?&]/);
  const kept = pairs.filter((pair) => pair && !TRACKING.test(pair));
  return kept.length ? `${path}?${kept.join("&")}` : path;
}
