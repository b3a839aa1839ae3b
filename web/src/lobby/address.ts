import { shallowRef } from "vue";
import { hallInfo } from "../backend/api";

const LOOPBACK = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

interface Address {
  origin: string;
  /** No other device can reach it. */
  local: boolean;
}

/** Where other people's devices find this hall. Null until that is known. */
export function useHallAddress() {
  const here = { origin: location.origin, local: LOOPBACK.test(location.hostname) };
  const address = shallowRef<Address | null>(here.local ? null : here);
  if (here.local) {
    hallInfo()
      .catch(() => null)
      .then((info) => {
        address.value = info?.networkUrl ? { origin: new URL(info.networkUrl).origin, local: false } : here;
      });
  }
  return address;
}

export const joinRoute = (id: string, invite: string) => `/join/${id}?invite=${encodeURIComponent(invite)}`;
export const watchRoute = (id: string) => `/watch/${id}`;

/** Whether the page before this one was an invitation, which somebody who only looked around still needs. */
export const cameFromInvitation = () => /^\/join\/[^/]+\?invite=/.test(history.state?.back ?? "");
