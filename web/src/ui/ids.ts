/** An id that no other tab or device will make. `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
