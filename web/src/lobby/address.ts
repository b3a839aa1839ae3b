import { shallowRef } from "vue";
import { backend } from "../backend";

const LOOPBACK = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

interface Address {
  /** With the hall's base path, and a slash at the end. */
  url: string;
  /** Whether only this machine can reach the address. */
  local: boolean;
}

/** The address at which other devices reach this hall. It is null until it is known. */
export function useHallAddress() {
  const here = { url: location.origin + location.pathname, local: LOOPBACK.test(location.hostname) };
  const address = shallowRef<Address | null>(here.local ? null : here);
  if (here.local) {
    backend
      .hallInfo()
      .catch(() => null)
      .then((info) => {
        address.value = info?.networkUrl
          ? { url: new URL(location.pathname, info.networkUrl).href, local: false }
          : here;
      });
  }
  return address;
}
